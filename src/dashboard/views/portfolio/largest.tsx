import { formatCount } from '../../../common/format.js';
import { useQuery } from '../../api.js';
import { Loaded } from '../../parts/status.js';
import { Table } from '../../parts/table.js';
import { linkWith } from '../../route.js';

const LARGEST = `query Largest($corpus: String!) {
  corpus(name: $corpus) {
    funder: attributeValues(attribute: FUNDER, first: 5) { name paperCount }
    institution: attributeValues(attribute: INSTITUTION, first: 5) { name paperCount }
    venue: attributeValues(attribute: VENUE, first: 5) { name paperCount }
  }
}`;

/** Portfolios to start from. */
export const Largest = () => (
  <Loaded query={useQuery<Record<string, { name: string; paperCount: number }[]>>(LARGEST)}>
    {(data) => (
      <div class="stack">
        {Object.entries(data).map(([kind, values]) =>
          values.length === 0 ? (
            <p class="note">The imported files name no {kind}s.</p>
          ) : (
            <Table
              label={`Largest ${kind}s`}
              columns={[`Largest ${kind}s`, 'Papers']}
              rows={values.map(({ name, paperCount }) => [
                <a href={linkWith({ [kind]: name })}>{name}</a>,
                formatCount(paperCount),
              ])}
            />
          ),
        )}
      </div>
    )}
  </Loaded>
);

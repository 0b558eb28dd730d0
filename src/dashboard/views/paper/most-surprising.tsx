import { counted } from '../../../common/format.js';
import { useQuery } from '../../api.js';
import { Switch } from '../../parts/controls.js';
import { Finder } from '../../parts/finder.js';
import { Heading } from '../../parts/heading.js';
import { CITATION_COUNT, rangeColumn, rankColumn, sizeColumn } from '../../parts/papers/columns.js';
import { PaperList } from '../../parts/papers/paper-list.js';
import { choiceParam, linkWith, param } from '../../route.js';
import { MEANINGS, MEASURES } from '../../words.js';

export const STRAYS = { hidden: 'Leave them out', shown: 'Show them too' };

const STRAY_COUNT = `query Strays($corpus: String!) {
  corpus(name: $corpus) { papers(filter: { isStray: true }, first: 0) { totalCount } }
}`;

function StrayNote({ areShown }: { areShown: boolean }) {
  const { data, isLoading } = useQuery<{ papers: { totalCount: number } }>(STRAY_COUNT);
  const other = areShown ? 'hidden' : 'shown';
  return (
    <span aria-busy={isLoading}>
      {data && data.papers.totalCount > 0 && (
        <>
          {areShown ? 'Included' : 'Left out'}: {counted(data.papers.totalCount, 'paper')} that may look
          surprising only for being off topic. <a href={linkWith({ strays: other })}>{STRAYS[other]}</a>.
        </>
      )}
    </span>
  );
}

export function MostSurprising() {
  const measure = choiceParam('measure', MEASURES);
  const showsStrays = choiceParam('strays', STRAYS) === 'shown';
  return (
    <>
      <Heading text="Papers" />
      <div class="panel controls">
        <Finder
          label="Find a paper"
          kind="paper"
          placeholder="Title, DOI or PMID"
          params={{ measure: param('measure') }}
        />
        <Switch label="Or list the most surprising by" name="measure" value={measure} choices={MEASURES} />
      </div>
      <p class="intro">
        {MEANINGS[measure]}, as a percentile among comparable papers. <StrayNote areShown={showsStrays} />
      </p>
      <PaperList
        filter={showsStrays ? undefined : { isStray: false }}
        orderBy={{ by: 'SURE_NOVELTY', measure }}
        orderText="the most surely surprising first: by the low end of the likely range"
        columns={[rankColumn(measure), rangeColumn(measure), sizeColumn(measure), CITATION_COUNT]}
        params={{ measure }}
        empty="This corpus has no papers to list."
      />
    </>
  );
}

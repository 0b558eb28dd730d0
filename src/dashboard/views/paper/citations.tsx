import { counted, formatCount } from '../../../common/format.js';
import { useQuery } from '../../api.js';
import { Switch } from '../../parts/controls.js';
import { CITATION_COUNT, rankColumn } from '../../parts/papers/columns.js';
import { PaperList } from '../../parts/papers/paper-list.js';
import { Loaded } from '../../parts/status.js';
import { choiceParam } from '../../route.js';
import { rankText } from '../../words.js';

export const LISTS = { references: 'It cites', citedBy: 'Cited by' };

const WINDOW_YEARS = 5;
/** With fewer citers, one of them decides the index. */
const FEW_CITERS = 5;

const RECEPTION = `query Reception($corpus: String!, $id: ID!) {
  corpus(name: $corpus) {
    recentYears
    paper(id: $id) {
      year citationCount citationPercentile isHit
      references(first: 0) { totalCount }
      citedBy(first: 0) { totalCount }
      disruption(years: ${WINDOW_YEARS}) { score percentile onlyPaperCount bothCount nullReason }
    }
  }
}`;

interface Disruption extends Record<'score' | 'percentile', number | null> {
  onlyPaperCount: number;
  bothCount: number;
  nullReason: 'NO_REFERENCES' | 'NO_CITERS' | null;
}

interface Reception {
  recentYears: number[];
  paper: Record<keyof typeof LISTS, { totalCount: number }> & {
    year: number;
    citationCount: number | null;
    citationPercentile: number | null;
    isHit: boolean | null;
    disruption: Disruption | null;
  };
}

function citationText({ recentYears, paper: { year, citationCount, citationPercentile, isHit } }: Reception) {
  if (citationCount === null) return 'The imported files give no count.';
  const count = `${counted(citationCount, 'citation')} from anywhere, by the source’s count.`;
  if (recentYears.includes(year)) return `${count} It is too recent for that to say much.`;
  if (citationPercentile === null) return count;
  return `${count} That is percentile ${rankText(citationPercentile)} of its year${isHit ? ', which makes it a hit' : ''}.`;
}

function disruptionText(disruption: Disruption | null): string {
  if (!disruption) return `Not known: the corpus lacks ${WINDOW_YEARS} full years of citations after it.`;
  const { score, percentile, onlyPaperCount, bothCount, nullReason } = disruption;
  if (nullReason === 'NO_REFERENCES') return 'Not known: none of its references can be identified.';
  if (nullReason) return `Not known: no paper of this corpus cited it in the next ${WINDOW_YEARS} years.`;
  const citerCount = onlyPaperCount + bothCount;
  return (
    `Of ${counted(citerCount, 'paper')} here that cited it in the next ${WINDOW_YEARS} years, ${formatCount(onlyPaperCount)} ` +
    `cited none of its references. Its index is ${score?.toPrecision(2)}, from −1 (it reinforced earlier work) to 1 (it replaced it)` +
    `${percentile === null ? '' : `, which is percentile ${rankText(percentile)} of its year`}.` +
    (citerCount < FEW_CITERS ? ' With so few citers, that says little.' : '')
  );
}

export function Citations({ id }: { id: string }) {
  const query = useQuery<Reception>(RECEPTION, { id });
  const list = choiceParam('list', LISTS);
  const tab = (name: keyof typeof LISTS) =>
    `${LISTS[name]} ${query.data ? formatCount(query.data.paper[name].totalCount) : ''}`;
  return (
    <>
      <Loaded query={query}>
        {(data) => (
          <dl class="terms columns">
            <div>
              <dt>Citations</dt>
              <dd>{citationText(data)}</dd>
            </div>
            <div>
              <dt>Disruption</dt>
              <dd>{disruptionText(data.paper.disruption)}</dd>
            </div>
          </dl>
        )}
      </Loaded>
      <Switch
        label="Papers of this corpus"
        name="list"
        value={list}
        choices={{ references: tab('references'), citedBy: tab('citedBy') }}
        isTabs
      />
      <PaperList
        of={{ id, list }}
        orderBy={{ by: 'CITATIONS' }}
        orderText="the most cited first. Only papers of this corpus are listed, with their percentiles of surprise"
        columns={[rankColumn('CONTENT'), rankColumn('CONTEXT'), CITATION_COUNT]}
        empty={
          list === 'references' ? 'It cites no paper of this corpus.' : 'No paper of this corpus cites it.'
        }
      />
    </>
  );
}

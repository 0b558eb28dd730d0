import { useQuery } from '../../api.js';
import { Notice } from '../../parts/status.js';
import { linkTo } from '../../route.js';
import { MEASURES, type Measure } from '../../words.js';
import type { Trust } from '../corpus/health-query.js';
import type { Paper } from './paper-query.js';

const TRUST = `query Trust($corpus: String!) {
  corpus(name: $corpus) { measureHealth { measure years { year trust } } }
}`;

interface Data {
  measureHealth: { measure: Measure; years: { year: number; trust: Trust }[] }[];
}

const DOUBTS: Partial<Record<Trust, string>> = {
  FEW_PAPERS: 'under 100 papers are ranked',
  WEAK_MODEL: 'the model has learned little',
};

/** Reasons to doubt a paper's rank that its likely range does not show. */
export function Caveats({ paper: { year, isStray }, measure }: { paper: Paper; measure: Measure }) {
  const { data, isLoading } = useQuery<Data>(TRUST);
  const years = data?.measureHealth.find((health) => health.measure === measure)?.years;
  const doubt = DOUBTS[years?.find((row) => row.year === year)?.trust ?? 'SOUND'];
  return (
    <div aria-busy={isLoading}>
      {isStray && (
        <Notice text="It has almost no tie to the rest of this corpus, so it may look surprising only for being off topic." />
      )}
      {doubt && (
        <Notice
          text={`Take this rank with care: for ${MEASURES[measure].toLowerCase()} in ${year}, ${doubt}.`}
        >
          <a href={linkTo('')}>See which years can be trusted.</a>
        </Notice>
      )}
    </div>
  );
}

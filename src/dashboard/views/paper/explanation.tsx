import { useQuery } from '../../api.js';
import { whyUnranked, type Score } from '../../parts/scores/scores.js';
import { Notice } from '../../parts/status.js';
import type { Measure } from '../../words.js';
import { Contributions } from './contributions.js';
import { Distribution } from './distribution.js';
import { EXPLANATION, type Explained } from './explanation-query.js';
import { Places } from './places.js';

interface ExplanationProps {
  id: string;
  year: number;
  measure: Measure;
  score: Score;
}

export function Explanation({ id, year, measure, score }: ExplanationProps) {
  const hypergraph = measure === 'CONTENT' ? 'CONTENT' : 'CONTEXT';
  const query = useQuery<Explained>(
    EXPLANATION,
    score.score === null ? null : { id, year, measure, hypergraph },
  );
  if (score.score === null) return <Notice text={`It has no such score. ${whyUnranked(score)}`} />;
  return (
    <div class="columns">
      <Contributions query={query} measure={measure} score={score.score} />
      <div>
        <Places query={query} measure={measure} year={year} />
        <Distribution measure={measure} year={year} score={score.score} />
      </div>
    </div>
  );
}

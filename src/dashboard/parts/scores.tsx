import { formatCount } from '../../common/format.js';
import { fixed, FIVE_MEASURES, MEASURES, reasonText, type Measure } from '../words.js';

export const SCORES_FRAGMENT = `fragment Scores on PaperNovelty {
${FIVE_MEASURES.map((measure) => `  ${measure}: ${measure.toLowerCase()} { ...Score }`).join('\n')}
}

fragment Score on Novelty {
  score percentile adjustedPercentile size cohortSize unscoredReason unrankedReason
}`;

interface Score {
  score: number | null;
  percentile: number | null;
  adjustedPercentile: number | null;
  size: number;
  cohortSize: number | null;
  unscoredReason: string | null;
  unrankedReason: string | null;
}

export type Scores = Record<Measure, Score>;

const MEANINGS: Record<Measure, string> = {
  CONTENT: 'How unlikely its concepts are together',
  CONTEXT: 'How unlikely the journals it cites are together',
  CAREER: 'How widely each author has ranged',
  TEAM: 'How widely they have ranged between them',
  EXPEDITION: 'How far they came to reach its venue',
};

function ScoreText({
  score,
  percentile,
  adjustedPercentile,
  size,
  cohortSize,
  unscoredReason,
  unrankedReason,
}: Score) {
  if (unscoredReason) return <span class="score">Not scored: {reasonText(unscoredReason)}.</span>;
  return (
    <span class="score">
      {unrankedReason ? (
        `Not ranked: ${reasonText(unrankedReason)}. `
      ) : (
        <>
          <span class="raw">
            <b>{fixed(percentile)}</b> raw
          </span>
          <span class="adjusted">
            <b>{fixed(adjustedPercentile)}</b> adjusted
          </span>
        </>
      )}
      <small>
        Score {fixed(score, 3)}, size {size}, among {formatCount(cohortSize ?? 0)}
      </small>
    </span>
  );
}

export const ScoreCards = ({ scores }: { scores: Scores }) => (
  <>
    <dl class="five">
      {FIVE_MEASURES.map((measure) => (
        <div>
          <dt>
            {MEASURES[measure]}
            <small>{MEANINGS[measure]}</small>
          </dt>
          <dd>
            <ScoreText {...scores[measure]} />
          </dd>
        </div>
      ))}
    </dl>
    <p class="note">
      Large figures are percentiles: raw among all scored papers of the year, and adjusted among those of the
      same size. Higher is more surprising.
    </p>
  </>
);

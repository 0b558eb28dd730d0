import { counted, formatCount, formatShare } from '../../common/format.js';
import { FEWEST_FOR_A_VERDICT, type Figures } from '../aggregates/portfolio.js';
import { COHORT_NAMES, hitDefinition } from '../ranks/hit-definition.js';
import { exclusionsText } from '../aggregates/exclusions-text.js';
import type { Report } from './report.js';
import type { SurprisingPaper } from './surprising-papers.js';

/** With a decimal, so that an interval that only just clears the field's figure is seen to. */
export const rankText = (percentile: number): string => percentile.toFixed(1);

const figuresOf = ({ observed, low, high, expected }: Figures<number>, format: (value: number) => string) =>
  `${format(observed)} (95% interval ${format(low)} to ${format(high)}), against ${format(expected)} for comparable papers`;

export function verdictSentence({ overall, paperCount }: Report): string {
  const ranked = overall.sample.paperCount;
  if (overall.verdict === 'TOO_FEW_PAPERS') {
    return `There are too few papers to judge: ${formatCount(ranked)} of ${formatCount(paperCount)} could be ranked, and a verdict takes ${FEWEST_FOR_A_VERDICT}.`;
  }
  const papers = `these ${counted(ranked, 'paper')}`;
  const finding = {
    ABOVE: `On average, ${papers} are more surprising than comparable ones`,
    BELOW: `On average, ${papers} are less surprising than comparable ones`,
    NO_CLEAR_DIFFERENCE: `There is no clear difference in surprise between ${papers} and comparable ones`,
  }[overall.verdict];
  return `${finding}: their mean percentile is ${figuresOf(overall, rankText)}.`;
}

const HIT_READINGS = {
  ABOVE: 'That is clearly more.',
  BELOW: 'That is clearly fewer.',
  NO_CLEAR_DIFFERENCE: 'There is no clear difference.',
};

export function hitsParagraph({ hits, cohort }: Report): string {
  const judged = counted(hits.sample.paperCount, 'paper');
  const finding =
    hits.verdict === 'TOO_FEW_PAPERS'
      ? `With ${judged} known to be hits or not, there are too few to judge.`
      : `Of ${judged}, the share of hits is ${figuresOf(hits, formatShare)}. ${HIT_READINGS[hits.verdict]}`;
  return [hitDefinition({ cohort }, hits.sample), finding, exclusionsText(hits.sample)].join(' ').trim();
}

export function reasonSentence({ measure, distantPair: [first, second] }: SurprisingPaper): string {
  if (second === undefined) return '';
  return measure === 'CONTENT'
    ? `It joins “${first}” with “${second}”.`
    : `It cites “${first}” beside “${second}”.`;
}

export const methodsParagraph = ({ corpus, model, cohort }: Report): string =>
  'Surprise is measured by the hypergraph model of Shi and Evans (2023, Nature Communications 14, 1641), which scores each ' +
  'paper by how unlikely its combination of concepts, and of cited sources, was in the years before it. ' +
  `A paper's percentile is taken among the papers of the same ${COHORT_NAMES[cohort]} that have about as many concepts or ` +
  `sources, in the corpus “${corpus.name}” of ${counted(corpus.paperCount, 'paper')}; these are the comparable papers. ` +
  "The verdict rests on the mean of each paper's content and context percentiles. Intervals of means are Student's t, and that " +
  "of hits is Wilson's; both are 95% and take papers as independent. A single paper's interval is 90%, and covers what the " +
  'model could have learned from other papers of the field. Surprise is not quality, and ranks hold only within this corpus. ' +
  `Model ${model.id} (method ${model.method}, ${model.dimensions} dimensions, seed ${model.seed}) was trained on ` +
  `${model.trainedAt.slice(0, 10)} by Surprisal ${model.release}.`;

import { derived } from '../../common/derived.js';
import { orNull } from '../../common/or-null.js';
import { yearRanges } from '../../corpus/dataset.js';
import { supportedMeasures, type MeasureSupport } from '../../measures/support.js';
import { scoresOf, type CorpusView } from '../model/view.js';

/** With fewer, the top tenth of a year is under ten papers. */
const FEWEST_RANKED = 100;
/** Chance is 0.5. */
const LEAST_SURPRISE_AUC = 0.7;

export type Trust = 'SOUND' | 'WEAK_MODEL' | 'FEW_PAPERS' | 'UNRANKED';

interface YearHealth {
  year: number;
  rankedCount: number;
  surpriseAuc: number | null;
  trust: Trust;
}

export interface MeasureHealth extends MeasureSupport {
  years: YearHealth[];
  meanIntervalWidth: number | null;
}

export function trustIn(rankedCount: number, surpriseAuc: number | null): Trust {
  if (rankedCount === 0) return 'UNRANKED';
  if (rankedCount < FEWEST_RANKED) return 'FEW_PAPERS';
  return (surpriseAuc ?? 0) < LEAST_SURPRISE_AUC ? 'WEAK_MODEL' : 'SOUND';
}

function healthOf(view: CorpusView, support: MeasureSupport): MeasureHealth {
  const { percentiles, intervals } = scoresOf(view, support.measure);
  const quality = view.model?.quality[support.measure === 'CONTENT' ? 'content' : 'context'];
  let [totalWidth, totalRanked] = [0, 0];
  const years = yearRanges(view.dataset).map(({ year, start, end }) => {
    let rankedCount = 0;
    for (let paper = start; paper < end; paper++) {
      if (Number.isNaN(percentiles.ADJUSTED[paper])) continue;
      rankedCount++;
      totalWidth += intervals ? intervals.high[paper] - intervals.low[paper] : NaN;
    }
    totalRanked += rankedCount;
    const surpriseAuc = quality?.find((row) => row.year === year)?.surpriseAuc ?? null;
    return { year, rankedCount, surpriseAuc, trust: trustIn(rankedCount, surpriseAuc) };
  });
  return { ...support, years, meanIntervalWidth: orNull(totalWidth / totalRanked) };
}

/** How far each of the five measures can be trusted, year by year. */
export const measureHealthOf = derived((view: CorpusView): MeasureHealth[] =>
  supportedMeasures(view.dataset).map((support) => healthOf(view, support)),
);

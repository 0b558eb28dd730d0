import type { Dataset } from '../../corpus/dataset.js';
import { citationRanksOf, citationYearsOf } from '../../measures/citations.js';
import { straysOf } from '../../measures/strays.js';
import { portfolioRanksOf } from '../ranks/cohort-ranks.js';
import { typeColumnsOf } from '../hit-prediction/features.js';
import { forecastsOf } from '../hit-prediction/forecast.js';
import { citationRanksByTypeOf } from '../ranks/outcome-ranks.js';
import { paperFieldsOf } from '../filters/paper-fields.js';
import type { CorpusView } from '../model/view.js';

/** Builds what aggregates need of all the data, to be stored with it. */
export function prepareDatasetAggregates(dataset: Dataset): void {
  for (const index of [citationRanksOf, citationYearsOf, citationRanksByTypeOf, typeColumnsOf, straysOf])
    index.prepare(dataset);
}

/** The same for what they need of the model too. Citation counts play a part, so every training must call it. */
export function prepareModelAggregates(view: CorpusView): void {
  for (const index of [paperFieldsOf, portfolioRanksOf, forecastsOf]) index.prepare(view);
}

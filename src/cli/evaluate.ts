import { Command } from 'commander';
import { qualityRows, type QualityRow } from '../analyses/model/quality-rows.js';
import type { Agreement } from '../analyses/model/view.js';
import { formatCount } from '../common/format.js';
import { recordAgreement, type YearSpan } from '../jobs/agreement.js';
import { requireModel, servedView } from '../jobs/corpora.js';
import { robustnessOf, type Variant } from '../jobs/robustness.js';
import { printResult, textTable } from './output.js';
import { robustnessText } from './robustness-text.js';
import { corpusOption, jsonOption, wholeNumber } from './options.js';
import { withDatabase } from './with-database.js';

interface Options extends YearSpan {
  corpus: string;
  agreement?: boolean;
  robustness?: boolean;
  json?: boolean;
}

interface Evaluation {
  corpus: string;
  modelId: string;
  quality: QualityRow[];
  agreement: Agreement[] | null;
  robustness: Variant[] | null;
}

const FIGURES = ['auc', 'popularityAuc', 'surpriseAuc', 'repeatedShare', 'sizeCorrelation'] as const;
const HEADINGS = ['Nodes', 'Edges', 'AUC', 'Popularity AUC', 'Surprise AUC', 'Repeated', 'Corr. with size'];

const rounded = (value?: number | null) => value?.toFixed(3) ?? null;

function qualityTable(hypergraph: string, rows: QualityRow[]): string {
  const meanOf = (figure: (typeof FIGURES)[number]) => {
    const values = rows.flatMap((row) => row[figure] ?? []);
    return values.length > 0 ? values.reduce((sum, value) => sum + value) / values.length : null;
  };
  return textTable([
    [hypergraph.toLowerCase(), ...HEADINGS],
    ...rows.map((row) => [
      row.year,
      formatCount(row.nodes),
      formatCount(row.edges),
      ...FIGURES.map((figure) => rounded(row[figure])),
    ]),
    ['mean', '', '', ...FIGURES.map((figure) => rounded(meanOf(figure)))],
  ]);
}

function evaluationText({ corpus, modelId, quality, agreement, robustness }: Evaluation): string {
  const hypergraphs = [...new Set(quality.map(({ hypergraph }) => hypergraph))];
  return [
    `Model ${modelId} of "${corpus}". Each year's model is tested on that year's papers, which it has not seen.`,
    ...hypergraphs.map((name) =>
      qualityTable(
        name,
        quality.filter(({ hypergraph }) => hypergraph === name),
      ),
    ),
    'Chance is 0.5. Popularity alone gives a high AUC; the surprise AUC shows what the model has learned beyond it.',
    agreement
      ? textTable([
          [
            `Agreement with seed ${agreement[0].otherSeed}, ${agreement[0].fromYear}-${agreement[0].toYear}`,
            'Papers',
            'Spearman',
          ],
          ...agreement.map(({ measure, paperCount, correlation }) => [
            measure.toLowerCase(),
            formatCount(paperCount),
            rounded(correlation),
          ]),
        ])
      : [],
    robustness
      ? robustnessText(robustness)
      : 'Add --robustness to see how far the ranks depend on the seed, the dimensions and the papers.',
  ]
    .flat()
    .join('\n\n');
}

export const evaluateCommand = new Command('evaluate')
  .description(
    "Show how well the served model predicts each year's papers, beside a baseline that knows only popularity.",
  )
  .addOption(corpusOption())
  .option('--from-year <year>', 'the first year to show', wholeNumber)
  .option('--to-year <year>', 'the last year to show', wholeNumber)
  .option('--agreement', 'fit again with another seed, and report how far the ranks agree')
  .option('--robustness', 'fit with another seed, other dimensions and each half of the papers, and compare')
  .addOption(jsonOption())
  .action(async (options: Options) => {
    const { corpus, fromYear = -Infinity, toYear = Infinity } = options;
    const { model, robustness } = await withDatabase(async (database, progress) => {
      if (options.agreement) await recordAgreement(database, corpus, options, progress);
      const view = await servedView(database, corpus);
      const model = requireModel(view);
      return {
        model,
        robustness: options.robustness ? await robustnessOf(view, model, options, progress) : null,
      };
    });
    const quality = qualityRows(model).filter(({ year }) => year >= fromYear && year <= toYear);
    printResult(
      options,
      { corpus, modelId: model.provenance.id, quality, agreement: model.agreement, robustness },
      evaluationText,
    );
  });

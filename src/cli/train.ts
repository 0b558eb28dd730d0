import { Command, InvalidArgumentError, Option } from 'commander';
import { counted, formatCount, formatShare } from '../common/format.js';
import { NOTABLE_POINTS, type MovedPapers } from '../jobs/moved-papers.js';
import { trainCorpus, type TrainReport } from '../jobs/train.js';
import { rivalNames } from '../measures/rivals/index.js';
import { fitSettings, METHODS, PRESETS } from '../model/settings.js';
import { printResult, textTable } from './output.js';
import { commaList, corpusOption, jsonOption, RELATIVE_TO_CORPUS, wholeNumber } from './options.js';
import { withDatabase } from './with-database.js';

interface Options extends NonNullable<Parameters<typeof fitSettings>[0]> {
  corpus: string;
  with?: string[];
  transformerYears?: number[];
  defaults?: boolean;
  json?: boolean;
}

const yearList = (text: string): number[] =>
  commaList(text).flatMap((item) => {
    const [, from, to = from] = /^(\d{4})(?:-(\d{4}))?$/.exec(item) ?? [];
    if (!from || to < from) throw new InvalidArgumentError('Give years such as 2010,2012-2015.');
    return Array.from({ length: Number(to) - Number(from) + 1 }, (_, offset) => Number(from) + offset);
  });

const BACKENDS: Record<string, string> = {
  native: "TensorFlow's native backend",
  wasm: "TensorFlow's WASM backend (for the faster native one, see `surprisal build-native --help`)",
};

const WHY_MOVED: Record<keyof MovedPapers, string> = {
  ownNodesChanged:
    "their own concepts, journals or authors' histories changed, by names merged or split or by new records",
  modelChanged: "their year's embeddings were fitted again",
  cohortChanged: 'their year has other papers to be ranked among',
};

function movedText(moved: MovedPapers | null): string[] {
  if (!moved) return [];
  const reasons = (Object.keys(WHY_MOVED) as (keyof MovedPapers)[]).filter((reason) => moved[reason] > 0);
  const total = reasons.reduce((sum, reason) => sum + moved[reason], 0);
  const lines = reasons.map((reason) => `\n  ${formatCount(moved[reason])} because ${WHY_MOVED[reason]}`);
  return [
    `${counted(total, 'earlier paper')} moved by over ${NOTABLE_POINTS} adjusted percentile points in some measure.${lines.join('')}`,
  ];
}

function trainText(result: TrainReport): string {
  const { corpus, id, settings, replacedSettings, seconds } = result;
  const hypergraphs = Object.entries(result.hypergraphs).map(([name, { years, fittedYears, nodeCount }]) => [
    name,
    years.length > 0 ? `${years[0]}-${years[years.length - 1]}` : null,
    fittedYears.length,
    formatCount(nodeCount),
  ]);
  const shares = Object.entries(result.scoredShares).map(([measure, share]) => [
    measure.toLowerCase(),
    formatShare(share),
  ]);
  return [
    `Model ${id} of "${corpus}" is now served: ${counted(result.paperCount, 'paper')}, ` +
      `${settings}.\nFitted on ${BACKENDS[result.backend]} in ${seconds.fit.toFixed(1)} s, ` +
      `and written back in ${seconds.writeBack.toFixed(1)} s.`,
    textTable([['Hypergraph', 'Years', 'Fitted now', 'Known nodes'], ...hypergraphs]),
    textTable([['Measure', 'Papers scored'], ...shares]),
    ...(replacedSettings ? [`The model that it replaces had other settings: ${replacedSettings}.`] : []),
    ...movedText(result.moved),
    ...(result.repaired.length > 0
      ? [`Found damaged in Neo4j, and made again: ${result.repaired.join(', ')}.`]
      : []),
    ...result.warnings.map((warning) => `Warning: ${warning}`),
    `${RELATIVE_TO_CORPUS}\nNext: \`surprisal serve\`. \`surprisal evaluate\` shows how good the model is.`,
  ].join('\n\n');
}

export const trainCommand = new Command('train')
  .description(
    'Fit both hypergraphs year by year, write the embeddings back, and serve the model once it is complete.\n' +
      'The corpus remembers these options, so a later run needs only those that change.\n' +
      `After a further import, only the years that it affects are fitted again.\n${RELATIVE_TO_CORPUS}`,
  )
  .addOption(corpusOption())
  .option('--seed <n>', `the seed of all random choices (default: ${fitSettings().seed})`, wholeNumber)
  .option(
    '--dimensions <d>',
    `the length of each θ (default: ${fitSettings().dimensions}; ${fitSettings({ method: 'paper' }).dimensions} for the paper's method)`,
    wholeNumber,
  )
  .addOption(new Option('--method <name>', 'ours, or the published procedure (default: em)').choices(METHODS))
  .addOption(new Option('--preset <name>', 'the settings of the published procedure').choices(PRESETS))
  .option(
    '--with <names>',
    'rival measures to compute too: uzzi, wang, kim, lee, foster, all (these five), transformer, none',
    commaList,
  )
  .option(
    '--transformer-years <years>',
    'limit the Transformer to these years, such as 2010,2012-2015',
    yearList,
  )
  .option('--defaults', 'forget the options of earlier runs')
  .addOption(jsonOption())
  .action(async (options: Options) => {
    const { method, seed, dimensions, preset, defaults, transformerYears } = options;
    const names = options.with?.filter((name) => name.toLowerCase() !== 'none');
    const request = {
      settings: { method, seed, dimensions, preset },
      rivals: names && { names: rivalNames(names) },
      transformerYears,
      defaults,
    };
    printResult(
      options,
      await withDatabase((database, progress) => trainCorpus(database, options.corpus, request, progress)),
      trainText,
    );
  });

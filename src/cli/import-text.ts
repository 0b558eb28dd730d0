import { counted, formatCount, formatShare } from '../common/format.js';
import type { ImportReport, ImportOutcome } from '../jobs/import-report.js';
import { textTable } from './output.js';
import { RELATIVE_TO_CORPUS } from './options.js';

const SHOWN = 5;
const FILES_SHOWN = 10;

const some = (items: string[], total = items.length) =>
  items.slice(0, SHOWN).join(', ') + (total > SHOWN ? ', …' : '');

function fileLines({ files }: ImportReport): string[] {
  const ofFormat = new Map<string, { files: number; records: number }>();
  const ignored: string[] = [];
  for (const file of files) {
    if ('ignored' in file) ignored.push(`Ignored ${file.path}: ${file.ignored}`);
    else {
      const sum = ofFormat.get(file.format) ?? { files: 0, records: 0 };
      ofFormat.set(file.format, { files: sum.files + 1, records: sum.records + file.records });
    }
  }
  return [
    ...Array.from(
      ofFormat,
      ([format, sum]) =>
        `Read ${counted(sum.records, 'record')} from ${counted(sum.files, 'file')} (${format})`,
    ),
    ...ignored.slice(0, FILES_SHOWN),
    ...(ignored.length > FILES_SHOWN
      ? [`Ignored ${formatCount(ignored.length - FILES_SHOWN)} more files; --json lists them`]
      : []),
  ];
}

function recordLines({
  records,
  skipped,
  notes,
  unmatched,
  idleAliases,
  doisNotFound,
}: ImportReport): string[] {
  const { added, replaced, copies, deleted } = records;
  const counts = Object.entries({ added, replaced, duplicates: copies, deleted, skipped: records.skipped });
  return [
    counts.map(([what, count]) => `${formatCount(count)} ${what}`).join(', '),
    ...skipped.map(
      ({ count, reason, places }) => `Skipped ${formatCount(count)}: ${reason} (${some(places, count)})`,
    ),
    ...Object.entries(notes).map(([what, count]) => `${what}: ${formatCount(count)}`),
    ...unmatched.map(
      ({ table, count, ids }) =>
        `${counted(count, 'id')} in ${table} matched no paper, and will wait for one: ${some(ids, count)}`,
    ),
    ...(idleAliases.length > 0 ? [`Aliases that match nothing yet: ${some(idleAliases)}`] : []),
    ...(doisNotFound.length > 0
      ? [`OpenAlex lacks ${counted(doisNotFound.length, 'DOI')}: ${some(doisNotFound)}`]
      : []),
  ].map((line) => `  ${line}`);
}

function corpusLines(report: ImportReport): string[] {
  const { years, nodeCounts, references, mergedAcrossSources, ambiguousAuthors } = report;
  const frequent = (nodes: ImportReport['topConcepts']) =>
    nodes.map(({ name, paperCount }) => `${name} (${formatCount(paperCount)})`).join('; ') || 'none';
  return [
    `"${report.corpus}" has ${counted(report.paperCount, report.isSynthetic ? 'synthetic paper' : 'paper')}` +
      `${years ? ` of ${years.from}-${years.to}` : ''}, ${counted(nodeCounts.authors, 'author')}, ` +
      `${counted(nodeCounts.concepts, 'concept')} and ${counted(nodeCounts.contexts, 'context')}.`,
    ...(mergedAcrossSources > 0
      ? [`  ${counted(mergedAcrossSources, 'record')} merged with another source's, by DOI, PMID or title`]
      : []),
    ...(ambiguousAuthors > 0
      ? [`  Authors who may be several people: ${formatCount(ambiguousAuthors)}`]
      : []),
    ...(references.count > 0
      ? [
          `  ${formatShare(references.withContext / references.count)} of ${counted(references.count, 'reference')} resolve to a context, ` +
            `and ${formatShare(references.linked / references.count)} to a paper of the corpus`,
        ]
      : []),
    ...Object.entries(report.choices).map(([what, value]) => `  ${what}: ${value}`),
    '',
    textTable([
      ['Field', 'Papers', 'Share'],
      ...report.coverage.map(({ field, paperCount, share }) => [
        field,
        formatCount(paperCount),
        formatShare(share),
      ]),
    ]),
    '',
    `Most frequent concepts: ${frequent(report.topConcepts)}`,
    `Most cited contexts: ${frequent(report.topContexts)}`,
  ];
}

function measureLines({ measures }: ImportReport): string[] {
  const advice = [...new Set(measures.flatMap((support) => support.advice ?? []))].map((text) => {
    const names = measures
      .filter((support) => support.advice === text)
      .map(({ measure }) => measure.toLowerCase());
    return `For ${names.join(', ')}: ${text}`;
  });
  const rows = measures.map(({ measure, share }) => [measure.toLowerCase(), formatShare(share)]);
  return [textTable([['Measure', 'Papers that training will score'], ...rows]), ...advice];
}

function warningLines({ warnings, misdated, strays, repaired }: ImportReport): string[] {
  const listed = ({ papers, count }: ImportReport['strays']) =>
    some(
      papers.map(({ id, year }) => `${id} (${year})`),
      count,
    );
  return [
    ...warnings,
    misdated.count > 0 &&
      `Check the year of ${counted(misdated.count, 'paper')} far from all the others: ${listed(misdated)}.`,
    strays.count > 0 &&
      `Off topic, perhaps: ${counted(strays.count, 'paper')} with almost no tie to the rest, such as ${listed(strays)}. ` +
        'The column isStray of `export scores` marks them all, and `import --remove` takes papers out.',
    repaired.length > 0 &&
      `These parts were damaged in Neo4j, and have been made again or withdrawn: ${repaired.join(', ')}.`,
  ].flatMap((line) => (line ? `Note: ${line}` : []));
}

const nameInCommand = (corpus: string) => (/^[\w.-]+$/.test(corpus) ? corpus : 'NAME');

function nextStep({ outcome, corpus }: ImportReport): string {
  const train = `surprisal train --corpus ${nameInCommand(corpus)}`;
  const steps: Record<ImportOutcome, string> = {
    DRY_RUN: 'This was a dry run: nothing was stored.',
    UNTRAINED: `The papers are served now, without scores. Next: ${train}`,
    SERVED: 'Nothing that scores depend on has changed, so this is served now and needs no training.',
    AWAITS_TRAINING: `The API goes on serving the current model and its data. This import is served after: ${train}`,
  };
  return steps[outcome];
}

export const importText = (report: ImportReport): string =>
  [
    [...fileLines(report), ...recordLines(report)],
    corpusLines(report),
    measureLines(report),
    warningLines(report),
    [
      RELATIVE_TO_CORPUS,
      `\`surprisal names --corpus ${nameInCommand(report.corpus)}\` shows which names were taken for one thing.`,
      nextStep(report),
    ],
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');

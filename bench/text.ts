// How fast concepts are found in smart-city's abstracts, how fast and how well a draft of nothing but a title and an
// abstract is scored, and when some well-known ideas are first listed as emerging.
import { mean, quantile } from 'simple-statistics';
import { draftOf } from '../src/analyses/drafts/draft.js';
import { emergingConcepts } from '../src/analyses/text/emerging-concepts.js';
import { scoresOf } from '../src/analyses/model/view.js';
import { silent } from '../src/common/progress.js';
import { papersOfNodes, yearRange } from '../src/corpus/dataset.js';
import { resolveNames } from '../src/corpus/identity/resolve-names.js';
import { listAt } from '../src/corpus/columns/lists.js';
import { addFoundConcepts } from '../src/corpus/phrases/add-found-concepts.js';
import { conceptOfSpelling } from '../src/corpus/phrases/concept-of-spelling.js';
import { textAt } from '../src/corpus/columns/texts.js';
import { readPaths } from '../src/formats/read-paths.js';
import { pearson } from '../src/statistics/ranks.js';
import { imported } from '../test/support/datasets.js';
import { execute, trainedView } from '../test/support/views.js';
import { realDataPath } from './support/corpora.js';

const YEAR = 2023;
const RUNS = 3;
const TIMED_DRAFTS = 200;
const DRAFT = `query($corpus: String!, $title: String, $abstract: String) { corpus(name: $corpus) {
  draft(title: $title, abstract: $abstract) {
    conceptUses { concept { name } mentions { start end } } newConcepts { name } nearestPapers { paper { title } }
    novelty { content { adjustedPercentile explanation { contributions { name amount } } } } } } }`;

const { dataset, merged } = await imported((intake) =>
  readPaths([realDataPath('corpora', 'smart-city')], intake, {}, silent),
);
const { dataset: named } = resolveNames(merged.given, { rules: [], earlier: null });
const abstractCount = dataset.phrases?.hasAbstract.reduce((sum, has) => sum + has, 0) ?? 0;
for (let run = 1; run <= RUNS; run++) {
  const start = performance.now();
  addFoundConcepts(named, merged.given, { rules: [] });
  console.log(
    `Finding concepts: ${Math.round((1000 * abstractCount) / (performance.now() - start))} abstracts a second`,
  );
}

for (const name of ['blockchain', 'digital twin', 'federated learning']) {
  const node = conceptOfSpelling(dataset, name);
  const tenth = dataset.years[listAt(papersOfNodes(dataset.concepts), node)[9]];
  const places = [tenth, tenth + 1, tenth + 2].map(
    (year) => emergingConcepts(dataset, year, 20).findIndex((rising) => rising.node === node) + 1 || 'none',
  );
  console.log(
    `"${name}": tenth paper in ${tenth}; place among the top 20 from then on: ${places.join(', ')}`,
  );
}

const view = await trainedView(dataset);
const { start, end } = yearRange(dataset, YEAR);
const texts = Array.from({ length: end - start }, (_, at) => ({
  title: textAt(dataset.titles, start + at),
  abstract: textAt(dataset.abstracts, start + at),
}));
const pairs = texts
  .map((text, at) => {
    const draft = draftOf(view, { ...text, concepts: [], contexts: [], authors: [] }, YEAR);
    return [
      draft.rank('CONTENT', draft.scores.CONTENT).ADJUSTED,
      scoresOf(view, 'CONTENT').percentiles.ADJUSTED[start + at],
    ];
  })
  .filter((pair) => pair.every(Number.isFinite));
const [drafts, papers] = [0, 1].map((side) => pairs.map((pair) => pair[side]));
console.log(
  `${pairs.length} drafts of the ${texts.length} papers of ${YEAR}: mean adjusted percentile ${mean(drafts).toFixed(1)}, ` +
    `correlation with the paper's own ${pearson(drafts, papers).toFixed(2)}`,
);

const times: number[] = [];
for (const text of texts.slice(0, TIMED_DRAFTS)) {
  const before = performance.now();
  const { errors } = await execute(view, DRAFT, text);
  if (errors) throw new Error(errors[0].message);
  times.push(performance.now() - before);
}
const [median, slow] = quantile(times, [0.5, 0.99]);
console.log(
  `A draft: the first ${times[0].toFixed(0)} ms, median ${median.toFixed(1)} ms, 99th percentile ${slow.toFixed(1)} ms`,
);

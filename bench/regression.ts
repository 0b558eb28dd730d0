// Sets the regression beside statsmodels on real papers, and times it: `npm run bench -- regression [corpus]`.
// It also counts how many random portfolios a report says differ from the field.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { portfolioOf } from '../src/analyses/aggregates/portfolio.js';
import { recentYearsOf } from '../src/analyses/filters/recent-years.js';
import { regress } from '../src/analyses/regression/regress.js';
import { reportOn } from '../src/analyses/report/report.js';
import { scoresOf, type CorpusView } from '../src/analyses/model/view.js';
import { silent } from '../src/common/progress.js';
import { seededRandom } from '../src/common/random.js';
import { paperCount } from '../src/corpus/dataset.js';
import { listLength, NONE } from '../src/corpus/columns/lists.js';
import { buildModel } from '../src/jobs/build-model.js';
import { hitJudge } from '../src/measures/citations.js';
import { mainTypeOf } from '../src/measures/cohorts.js';
import { fitSettings } from '../src/model/settings.js';
import { realDataset } from './support/corpora.js';
import { pythonPeer } from './support/peers.js';

const name = process.argv[2] === 'machine-learning' ? 'machine-learning' : 'archaeology';
const dataset = await realDataset(name);
const { model } = await buildModel(dataset, { settings: fitSettings({}) }, silent);
const view: CorpusView = { name, dataset, model, pendingPaperCount: null };

const started = process.cpuUsage();
const { rows, sample } = regress(view, ['CONTENT', 'CONTEXT'], { ranking: 'ADJUSTED', cohort: 'YEAR' });
const { user, system } = process.cpuUsage(started);
console.log(`${name}: ${sample.paperCount} papers in ${((user + system) / 1e6).toFixed(2)} s of CPU`);

const [content, context, isHit] = [scoresOf(view, 'CONTENT'), scoresOf(view, 'CONTEXT'), hitJudge(dataset)];
const table = Array.from(dataset.years, (year, paper) => ({
  year,
  type: mainTypeOf(dataset, paper),
  venue: dataset.venues[paper] === NONE ? NONE - 1 - paper : dataset.venues[paper],
  hit: Number(isHit(paper) ?? NaN),
  CONTENT: content.percentiles.ADJUSTED[paper],
  CONTEXT: context.percentiles.ADJUSTED[paper],
  AUTHOR_COUNT: listLength(dataset.authors.ofPaper, paper),
  CONCEPT_COUNT: listLength(dataset.concepts.ofPaper, paper),
  CONTEXT_COUNT: listLength(dataset.contexts.ofPaper, paper),
  CONTENT_SIZE: content.sizes[paper],
  CONTEXT_SIZE: context.sizes[paper],
})).filter((row) => !Object.values(row).some(Number.isNaN) && !recentYearsOf(view).includes(row.year));
const script = fileURLToPath(new URL('regression_statsmodels.py', import.meta.url));
const printed = execFileSync(
  pythonPeer('statsmodels', ['statsmodels']),
  [script, ...rows.map((row) => row.name)],
  {
    input: JSON.stringify(table),
  },
);
const theirs = JSON.parse(printed.toString()) as { coefficient: number; standardError: number }[];
console.table(
  rows.map((row, at) => ({
    term: row.name,
    coefficient: row.coefficient.toFixed(6),
    "statsmodels'": theirs[at].coefficient.toFixed(6),
    error: row.standardError.toFixed(6),
    "statsmodels' error": theirs[at].standardError.toFixed(6),
  })),
);

const random = seededRandom(1, 'portfolios');
const whole = portfolioOf(view, {}, 'YEAR_AND_TYPE');
const reports = Array.from({ length: 1000 }, () => {
  const papers = new Set<number>();
  while (papers.size < 50) papers.add(Math.floor(random() * paperCount(dataset)));
  return reportOn({ ...whole, papers: Int32Array.from(papers).sort() });
}).filter((report) => report !== null);
const figures = reports.map(({ overall, measures, hits }) => [overall, ...measures, hits]);
const differing = ['the verdict', ...reports[0].measures.map(({ measure }) => measure), 'hits'].map(
  (figure, at) => `${figure} ${figures.filter((row) => ['ABOVE', 'BELOW'].includes(row[at].verdict)).length}`,
);
console.log(`Of 1,000 random portfolios of 50 papers, these are said to differ: ${differing.join(', ')}`);

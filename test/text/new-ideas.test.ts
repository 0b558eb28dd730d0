import { beforeAll, expect, it } from 'vitest';
import type { CorpusView } from '../../src/analyses/model/view.js';
import { datasetOf, paper } from '../support/datasets.js';
import { ask, handView, untrainedView } from '../support/views.js';

const YEARS = [2000, 2001, 2002, 2003, 2004, 2005, 2006];
const many = (count: number, name: string, year: number, title: string) =>
  Array.from({ length: count }, (_, at) =>
    paper(`${name}-${year}-${at}`, year, { title, abstract: `On ${title}.` }),
  );

let view: CorpusView;
beforeAll(async () => {
  const dataset = await datasetOf([
    ...YEARS.flatMap((year) => [
      ...many(40, 'a', year, 'Glass and iron'),
      ...many(30, 'b', year, 'Salt and clay'),
    ]),
    paper('home', 2002, { venue: 'Kiln', authors: ['Doe, Jane'] }),
    paper('bold', 2003, {
      title: 'Glass, iron and salt by folded listening',
      abstract: 'On folded listening.',
      authors: ['Doe, Jane'],
    }),
    paper('mute', 2003),
    ...many(2, 'c', 2004, 'Folded listening'),
    ...many(9, 'c', 2006, 'Folded listening'),
  ]);
  view = await handView(dataset, { years: YEARS, context: { kiln: [0.9, 0.1] } });
});

const SCORES = `novelty { ${['NEW_PHRASES', 'NEW_PHRASE_PAIRS', 'NEW_PHRASES_REUSED']
  .map((measure, at) => `m${at}: by(measure: ${measure}) { score size unscoredReason }`)
  .join(' ')} }`;
const scoresOf = async (selection: string) =>
  Object.values<{ score: number; size: number; unscoredReason: string }>(
    (await ask(view, `work: ${selection} { ${SCORES} }`)).work.novelty,
  ).map(({ score, size, unscoredReason }) => unscoredReason ?? `${score} of ${size}`);

it.each([
  // Salt is new beside glass and beside iron. Eleven papers of the next three years use the new phrase.
  ['paper(id: "bold")', ['1 of 4', '2 of 3', '12 of 4']],
  ['paper(id: "a-2003-0")', ['0 of 2', '0 of 2', '0 of 2']],
  ['paper(id: "c-2004-0")', ['0 of 1', 'NO_PAIRS', 'INCOMPLETE_WINDOW']],
  ['paper(id: "a-2002-0")', Array(3).fill('TOO_FEW_EARLIER_TEXTS')],
  ['paper(id: "mute")', Array(3).fill('NO_KEY_PHRASES')],
  ['draft(title: "Glass, iron and salt by folded listening", year: 2003)', ['1 of 4', '2 of 3', '12 of 4']],
  ['draft(title: "Glass, salt and clay in a wax tablet")', ['1 of 4', '1 of 3', 'INCOMPLETE_WINDOW']],
])('counts the new phrases and pairs of %s', async (work, expected) => {
  expect(await scoresOf(work)).toEqual(expected);
});

it('ranks by new phrases as by any measure', async () => {
  const selection = `papers(filter: { fromYear: 2003, toYear: 2003 }, orderBy: { by: NOVELTY, measure: NEW_PHRASES, ranking: RAW }, first: 1) {
    nodes { id novelty { by(measure: NEW_PHRASES) { percentile } } } }`;
  expect((await ask(view, selection)).papers.nodes).toEqual([
    { id: 'bold', novelty: { by: { percentile: expect.closeTo((100 * 70.5) / 71) } } },
  ]);
});

it('lists a rising concept with its first papers and where their authors came from', async () => {
  const selection = `emergingConcepts { concept { name } year paperCount expectedPaperCount
    firstPapers(first: 2) { id } originFields { field { name } share authorCount } }`;
  // The concepts are featured 140 + 9 times in 2006, and 3 × 140 + 4 + 2 times in the three years before.
  expect((await ask(view, selection)).emergingConcepts).toEqual([
    {
      concept: { name: 'folded listening' },
      year: 2006,
      paperCount: 9,
      expectedPaperCount: expect.closeTo((3 * 149) / 426),
      firstPapers: [{ id: 'bold' }, { id: 'c-2004-0' }],
      originFields: [{ field: { name: 'Kiln' }, share: 1, authorCount: 1 }],
    },
  ]);
  expect(await ask(view, 'emergingConcepts(year: 2000) { year }')).toEqual({ emergingConcepts: [] });
});

it('lists no rising concept in the first year that has keywords', async () => {
  const papers = [2000, 2001].flatMap((year) =>
    Array.from({ length: 30 }, (_, at) =>
      paper(`${year}-${at}`, year, { concepts: year === 2001 ? ['clay', 'kilns'] : [] }),
    ),
  );
  const late = untrainedView(await datasetOf(papers));
  expect(await ask(late, 'emergingConcepts(year: 2001) { year }')).toEqual({ emergingConcepts: [] });
});

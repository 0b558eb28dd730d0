import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { mean } from 'simple-statistics';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { draftOf } from '../../src/analyses/drafts/draft.js';
import { contextOfReference, referencesIn } from '../../src/analyses/drafts/reference-list.js';
import type { CorpusView } from '../../src/analyses/model/view.js';
import { yearRange, type Dataset } from '../../src/corpus/dataset.js';
import { NONE } from '../../src/corpus/columns/lists.js';
import { stringAt } from '../../src/corpus/columns/strings.js';
import { syntheticPapers } from '../../src/corpus/synthetic/papers.js';
import { textAt } from '../../src/corpus/columns/texts.js';
import { readProposals } from '../../src/formats/proposals/read-proposals.js';
import { scoreProposals } from '../../src/jobs/score-proposals.js';
import { datasetOf, idsOf, paper } from '../support/datasets.js';
import { ask, trainedView, untrainedView } from '../support/views.js';

const NOTHING = { concepts: [], contexts: [], authors: [] };

describe('a pasted reference list', () => {
  const JOURNALS = [
    'Nature',
    'Sci',
    'Smart Cities',
    'RENEW SUST ENERG REV',
    'COMPUT ENVIRON URBAN',
    'P NATL ACAD SCI USA',
    'Physical Review E',
  ];
  let dataset: Dataset;
  beforeAll(async () => {
    dataset = await datasetOf(
      [1, 2, 3, 4, 5].map((at) =>
        paper(`p${at}`, 2000, { cites: JOURNALS, venue: 'Kiln', doi: `10.5555/p${at}` }),
      ),
    );
  });

  it.each([
    ['Doe, J. (2015). Smart cities: A view. Nature, 22(1), 3–21. https://doi.org/10.5555/x', 'Nature'],
    ['Doe, Jane. "Smart cities." Nature 521, no. 7553 (2015): 436-444.', 'Nature'],
    ['J. Doe, “On wind,” Renew. Sustain. Energy Rev., vol. 1, pp. 22–32, Feb. 2014.', 'RENEW SUST ENERG REV'],
    ['Doe J. On wind. Renewable and Sustainable Energy Reviews. 2016;55:273-87.', 'RENEW SUST ENERG REV'],
    ['Doe, J. (2016). On trips. Computers, Environment and Urban Systems, 63, 1-20.', 'COMPUT ENVIRON URBAN'],
    [
      "Doe, J. (2007) 'On growth', Proceedings of the National Academy of Sciences, 104, p. 1.",
      'P NATL ACAD SCI USA',
    ],
    ['Doe J, 2014, PHYS REV E, V125, P234', 'Physical Review E'],
    ['Doe, J. Anything at all. doi:10.5555/P3.', 'Kiln'],
    ['Doe J, 2014, PHYS REV A, V125, P234', null],
    ['Doe, J. (2010). Smart cities. Journal of Nothing, 3, 1-10.', null],
    ['Doe J (2010) On plants. Unkn. Obsc. Sci. 12:1-4', null],
  ])('finds the source of %s', (reference, expected) => {
    const context = contextOfReference(dataset, reference);
    expect(context === NONE ? null : stringAt(dataset.contexts.names, context)).toBe(expected);
  });

  it.each([
    '[1] A b.\nc\n[2] D e.',
    '1. A b.\n c\n2. D e.',
    'A b.\nc\n\nD e.',
    'A b. c\r\nD e.\n',
    'A b.\n  c\nD e.',
  ])('is parted into its entries: %j', (list) => expect(referencesIn(list)).toEqual(['A b. c', 'D e.']));

  it('is not taken for numbered where a line starts with a page', () => {
    expect(referencesIn('A b, 1-\n19. c\n\nD e.\n\nF g.')).toEqual(['A b, 1- 19. c', 'D e.', 'F g.']);
  });

  it('gives a draft its contexts, and names the entries that it could not place', async () => {
    const references = JSON.stringify(
      'Doe J. On wind power. Nature 1, 2.\nRoe R. On tidal power. Nature 3, 4.\nA book.',
    );
    const { draft } = await ask(
      untrainedView(dataset),
      `draft(references: ${references}) { contexts { name } unmatched { argument name } }`,
    );
    expect(draft).toEqual({
      contexts: [{ name: 'Nature' }],
      unmatched: [{ argument: 'references', name: 'A book.' }],
    });
  });
});

it('gives the nearest earlier papers by the cosine of their weighted concepts', async () => {
  const dataset = await datasetOf([
    paper('both', 2000, { concepts: ['glass', 'iron'] }),
    paper('one', 2000, { concepts: ['iron', 'salt'] }),
    paper('none', 2000, { concepts: ['clay'] }),
    paper('later', 2001, { concepts: ['glass', 'iron'] }),
  ]);
  const selection =
    'draft(concepts: ["iron", "glass"], year: 2001) { nearestPapers { paper { id } similarity sharedConcepts { id } } }';
  const [once, twice] = [Math.log(1 + 3 / 2) ** 2, Math.log(1 + 3 / 3) ** 2];
  expect((await ask(untrainedView(dataset), selection)).draft.nearestPapers).toEqual([
    {
      paper: { id: 'both' },
      similarity: expect.closeTo(1),
      sharedConcepts: [{ id: 'glass' }, { id: 'iron' }],
    },
    {
      paper: { id: 'one' },
      similarity: expect.closeTo(twice / (once + twice)),
      sharedConcepts: [{ id: 'iron' }],
    },
  ]);
});

it('refuses a text where the concepts are coded, and anything too long', async () => {
  const view = untrainedView(
    await datasetOf([paper('a', 2000, { concepts: [{ name: 'Glass', id: 'D1' }] })]),
  );
  expect(() => draftOf(view, { ...NOTHING, title: 'Glass' })).toThrow(/--concepts-from-text/);
  expect(() => draftOf(view, { ...NOTHING, authors: ['x'.repeat(300_000)] })).toThrow(
    /1,000 characters for a name in `authors`/,
  );
  expect(() => draftOf(view, { ...NOTHING, references: 'x'.repeat(100_001) })).toThrow(
    /100,000 characters of `references`/,
  );
});

describe('in a trained corpus', () => {
  const folder = mkdtempSync(join(tmpdir(), 'proposals-'));
  const file = (name: string, text: string) => (writeFileSync(join(folder, name), text), join(folder, name));
  let view: CorpusView;
  beforeAll(async () => {
    // Texts that name only some of the keywords, so that each way of reading gives other sets.
    const records = [...syntheticPapers({ papers: 1500, seed: 1 })].map(
      ({ source, id, year, title, concepts = [] }) => {
        const abstract = `We study ${concepts
          .slice(0, 4)
          .map(({ name }) => name)
          .join(' and ')}.`;
        return { source, id, year, title, abstract, concepts: concepts.slice(2) };
      },
    );
    view = await trainedView(await datasetOf(records));
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  it.each(['TITLE_AND_ABSTRACT', 'TITLE', 'WHOLE'])(
    'ranks the papers of a year at 50 when they are read as %s',
    (readAs) => {
      const { dataset } = view;
      const year = dataset.years[1499];
      const { start, end } = yearRange(dataset, year);
      const ranks = Array.from({ length: end - start }, (_, at) => {
        const title = readAs === 'WHOLE' ? '' : textAt(dataset.titles, start + at);
        const abstract = readAs === 'TITLE_AND_ABSTRACT' ? textAt(dataset.abstracts, start + at) : '';
        const concepts = readAs === 'WHOLE' ? idsOf(dataset.concepts, start + at) : [];
        const draft = draftOf(view, { ...NOTHING, title, abstract, concepts }, year);
        expect(draft.readAs).toBe(readAs);
        return draft.rank('CONTENT', draft.scores.CONTENT).RAW;
      });
      expect(mean(ranks.filter(Number.isFinite))).toBeCloseTo(50, 6);
    },
  );

  it('scores a text file and a row of a table as the API does', async () => {
    const [title, abstract] = [
      'Lasers for earthquakes by folded listening',
      'Folded listening needs graphene and spectroscopy.',
    ];
    const paths = [
      file('one.md', `# ${title}\n\n## Abstract\n${abstract}\n\n## References\nDoe, J. A book.\n`),
      file('all.csv', `Proposal ID,Project title,Summary\ntwo,${title},${abstract}\nempty,Untitled,\n`),
    ];
    const { rows } = scoreProposals(view, (await readProposals(paths, {}))?.proposals ?? []);
    const { draft } = await ask(
      view,
      `draft(title: "${title}", abstract: "${abstract}") { novelty { content { score adjustedPercentile } } }`,
    );
    const { score: contentScore, adjustedPercentile: contentAdjustedPercentile } = draft.novelty.content;
    expect(contentScore).toBeGreaterThan(0);
    const both = {
      title,
      contentScore,
      contentAdjustedPercentile,
      readAs: 'TITLE_AND_ABSTRACT',
      newConcepts: expect.stringContaining('folded listening'),
    };
    expect(rows.toSorted((a, b) => String(a.id).localeCompare(String(b.id)))).toMatchObject([
      { id: 'empty', contentScore: null, contentNullCause: 'It has no keywords or other concepts.' },
      { id: 'one', ...both, unmatched: 'Doe, J. A book.' },
      { id: 'two', ...both, unmatched: null },
    ]);
  });

  it('leaves exports of papers to the importer, and refuses a mixture', async () => {
    const papers = file('papers.csv', 'id,year,title,keywords\n1,2020,A title,glass;iron\n');
    const tagged = file(
      'savedrecs.txt',
      'FN Clarivate Analytics Web of Science\nVR 1.0\nPT J\nTI A title\nER\n',
    );
    expect([await readProposals([papers], {}), await readProposals([tagged], {})]).toEqual([null, null]);
    expect((await readProposals([papers], {}, true))?.proposals).toMatchObject([
      { year: 2020, concepts: ['glass', 'iron'] },
    ]);
    await expect(readProposals([file('a.txt', 'A title\nA text.'), papers], {})).rejects.toThrow(
      /papers.csv:1: This holds no proposals/,
    );
  });
});

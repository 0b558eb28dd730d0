import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { readConcepts } from '../../src/analyses/drafts/read-concepts.js';
import { paperCount, yearRange, type Dataset } from '../../src/corpus/dataset.js';
import { listAt } from '../../src/corpus/columns/lists.js';
import { conceptKey } from '../../src/corpus/identity/concepts/concept-key.js';
import { hashOfKey, phraseOfKey } from '../../src/corpus/phrases/phrase-keys.js';
import { readInHalves } from '../../src/corpus/phrases/read-in-halves.js';
import type { PaperRecord } from '../../src/corpus/records/record.js';
import { stringAt } from '../../src/corpus/columns/strings.js';
import { syntheticPapers } from '../../src/corpus/synthetic/papers.js';
import { textAt } from '../../src/corpus/columns/texts.js';
import { datasetOf, idsOf, imported, namesOf, paper } from '../support/datasets.js';
import { ask, untrainedView } from '../support/views.js';

const KEYWORDS = [
  'neural network',
  'network',
  'Internet of Things (IoT)',
  'quality of life',
  'pan',
  '2008',
  'of-the-art',
  'Case studies',
];
const earlier = Array.from({ length: 5 }, (_, at) => paper(`e${at}`, 2000, { concepts: KEYWORDS }));

describe('a text', () => {
  let dataset: Dataset;
  const found = (abstract: string, year = 2001) =>
    readConcepts(dataset, { keywords: [], abstract }, year).concepts.map((node) =>
      stringAt(dataset.concepts.names, node),
    );
  beforeAll(async () => {
    const title = 'Neural networks by folded listening';
    const abstract = 'A case study of the IoT. Folded listening trains a neural-network.';
    dataset = await datasetOf([
      ...earlier,
      paper('late', 2001, { title, abstract, concepts: ['pans', 'model'] }),
    ]);
  });

  it.each([
    ['the longest phrase only', 'We train Neural-Networks.', ['neural network']],
    ['a phrase with a connective', 'On the quality of life', ['quality of life']],
    ['an acronym, in capitals only', 'An iot of the IoTs', ['Internet of Things (IoT)']],
    ['no acronym in small letters', 'An iot', []],
    ['no phrase across punctuation', 'It is neural. Networks are not.', ['network']],
    ['no part of a compound', 'A pan-European view', []],
    ['no tail of a compound', 'A state-of-the-art view', []],
    ['no bare number', 'In 2008', []],
    ['no generic phrase', 'Two case studies', []],
    ['no lone word of another language', 'El pan de la ciudad y los neural networks', ['neural network']],
    ['nothing in another script', '神经网络的研究。Нейронные сети 🙂', []],
  ])('gives %s', (_, abstract, expected) => expect(found(abstract)).toEqual(expected));

  it('is read with the vocabulary of earlier years only', () => {
    expect(found('We train neural networks.', 2000)).toEqual([]);
  });

  it('shows where each concept came from, what is new, and what was set aside', async () => {
    const selection = `paper(id: "late") { abstract concepts { name } setAsideConcepts { name } newConcepts { name } newPhrases
      conceptUses { origin mentions { field start end text } } }`;
    const mention = (field: string, start: number, text: string) => ({
      field,
      start,
      end: start + text.length,
      text,
    });
    const named = (...names: string[]) => names.map((name) => ({ name }));
    expect((await ask(untrainedView(dataset), selection)).paper).toEqual({
      abstract: 'A case study of the IoT. Folded listening trains a neural-network.',
      concepts: named('pan', 'neural network', 'Internet of Things (IoT)', 'folded listening'),
      setAsideConcepts: named('model'),
      newConcepts: named('folded listening'),
      newPhrases: ['folded listening'],
      conceptUses: [
        { origin: 'GIVEN', mentions: [] },
        {
          origin: 'FOUND',
          mentions: [mention('TITLE', 0, 'Neural networks'), mention('ABSTRACT', 51, 'neural-network')],
        },
        { origin: 'FOUND', mentions: [mention('ABSTRACT', 20, 'IoT')] },
        {
          origin: 'FOUND',
          mentions: [mention('TITLE', 19, 'folded listening'), mention('ABSTRACT', 25, 'Folded listening')],
        },
      ],
    });
  });

  it('of any characters is read without a fault', () => {
    const piece = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.constantFrom('(NN)', ' neural network ', '-', "'", '4.0', '('),
    );
    fc.assert(
      fc.property(fc.array(piece), fc.array(piece), (title, abstract) => {
        const text = { title: title.join(''), abstract: abstract.join('') };
        const { concepts, reading } = readConcepts(dataset, { keywords: [], ...text }, 2001);
        expect(new Set(concepts).size).toBe(concepts.length);
        for (const { start, end } of reading?.occurrences ?? []) {
          expect([start < end, end <= text.title.length + text.abstract.length]).toEqual([true, true]);
        }
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

it('sets aside a keyword that the corpus uses only in passing', async () => {
  const passing = Array.from({ length: 30 }, (_, at) =>
    paper(`p${at}`, 2001, { abstract: 'It is on a platform.' }),
  );
  const keyed = (id: string, year: number) => paper(id, year, { concepts: ['platform', 'graphene'] });
  const dataset = await datasetOf([keyed('first', 2000), ...passing, keyed('last', 2002)]);
  expect([0, 31].map((at) => namesOf(dataset.concepts, at))).toEqual([
    ['platform', 'graphene'],
    ['graphene'],
  ]);
});

it('gives the keywords alone on request', async () => {
  const records = [...earlier, paper('late', 2001, { title: 'Neural networks', concepts: ['model'] })];
  const dataset = await datasetOf({
    read: (intake) => records.forEach((record) => intake.paper(record)),
    options: { conceptsFromText: 'never' },
  });
  expect(namesOf(dataset.concepts, 5)).toEqual(['model']);
});

it('follows aliases for phrases that no paper has as a keyword', async () => {
  const late = (id: string, phrase: string) =>
    paper(id, 2001, { title: phrase, abstract: `We use ${phrase}.` });
  const { dataset, idleAliases } = await imported((intake) => {
    for (const record of [...earlier, late('x', 'folded listening'), late('y', 'connectionist machines')])
      intake.paper(record);
    intake.rule({ kind: 'concept', from: 'Folded listening', to: null });
    intake.rule({ kind: 'concept', from: 'connectionist machine', to: 'neural networks' });
    intake.rule({ kind: 'concept', from: 'no such phrase', to: null });
  });
  expect([5, 6].map((at) => namesOf(dataset.concepts, at))).toEqual([[], ['neural network']]);
  expect(idleAliases.map(({ from }) => from)).toEqual(['no such phrase']);
});

it('takes no phrase for stressed because another text of the year put it among the keys', async () => {
  const reader = paper('b', 2000, { abstract: 'The glass bead is not a non-glass bead.' });
  for (const title of ['Glass beads', 'Clay pots']) {
    const dataset = await datasetOf([paper('a', 2000, { title }), reader]);
    expect([...listAt(dataset.phrases.keyPhrases, 1)], title).toEqual([]);
  }
});

describe('a synthetic corpus', () => {
  const records = [...syntheticPapers({ papers: 800, seed: 3 })].map(
    ({ source, id, year, title, abstract, concepts }): PaperRecord => ({
      source,
      id,
      year,
      title,
      abstract,
      concepts,
    }),
  );
  const cut = records[600].year;
  let dataset: Dataset;
  beforeAll(async () => void (dataset = await datasetOf(records)));

  it('keeps the concepts of every paper when the texts of its year and later years change', async () => {
    const others = records.filter(({ year }) => year >= cut).slice(1);
    const changed = records.map((record, at) =>
      others.includes(record)
        ? {
            ...record,
            title: `Folded listening to ${records[at - 300].title}`,
            abstract: records[at - 200].abstract,
          }
        : record,
    );
    const after = await datasetOf(changed);
    const hyperedges = (of: Dataset, isWanted: (id: string) => boolean) =>
      Array.from(of.years, (_, at) => (isWanted(stringAt(of.ids, at)) ? idsOf(of.concepts, at) : null));
    const isChanged = (id: string) => others.some((other) => other.id === id);
    expect(hyperedges(after, (id) => !isChanged(id))).toEqual(hyperedges(dataset, (id) => !isChanged(id)));
    expect(hyperedges(after, isChanged)).not.toEqual(hyperedges(dataset, isChanged));
  });

  it('is read in halves as each half would be by an import of its own', async () => {
    const { phrases, years } = dataset;
    const lastYear = years.at(-1);
    const halfOfPaper = Uint8Array.from(years, (_, at) => at % 2);
    const [hyperedges] = await readInHalves(dataset, phrases, halfOfPaper, (at) => years[at] === lastYear);
    const papers = [...years.keys()].filter((at) => halfOfPaper[at] === 0 || years[at] === lastYear);
    const ids = new Set(papers.map((at) => stringAt(dataset.ids, at)));
    const alone = await datasetOf(records.filter(({ id }) => ids.has(id)));
    const asPhrase = (name: string) => {
      const { first, second } = hashOfKey(conceptKey(name));
      return phraseOfKey(phrases.keys, first, second);
    };
    const expected = papers.map((_, at) => new Set(namesOf(alone.concepts, at).map(asPhrase)));
    expect(papers.map((at) => new Set(listAt(hyperedges, at)))).toEqual(expected);
    expect(papers.map((at) => new Set(namesOf(dataset.concepts, at).map(asPhrase)))).not.toEqual(expected);
  });

  it('reads a draft exactly as it read the paper', () => {
    for (let at = 0; at < paperCount(dataset); at++) {
      const { concepts = [] } = records.find(({ id }) => id === stringAt(dataset.ids, at)) ?? {};
      const text = { title: textAt(dataset.titles, at), abstract: textAt(dataset.abstracts, at) };
      const read = readConcepts(
        dataset,
        { keywords: concepts.map(({ name }) => name), ...text },
        dataset.years[at],
      );
      expect(read.concepts).toEqual([...listAt(dataset.concepts.ofPaper, at)]);
    }
  });

  it('finds its vocabulary in the text when no paper has a keyword', async () => {
    const bare = await datasetOf(records.map((record) => ({ ...record, concepts: [] })));
    const { start, end } = yearRange(bare, records[799].year);
    const last = Array.from({ length: end - start }, (_, at) => idsOf(bare.concepts, start + at));
    expect(last.filter(({ length }) => length >= 2).length / last.length).toBeGreaterThan(0.7);
  });
});

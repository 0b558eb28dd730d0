import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isAcronymOf } from '../../src/corpus/identity/concepts/acronyms.js';
import { conceptKey } from '../../src/corpus/identity/concepts/concept-key.js';
import { mergeReason } from '../../src/corpus/identity/concepts/merge-reason.js';
import type { PaperRecord } from '../../src/corpus/records/record.js';
import { syntheticPapers } from '../../src/corpus/synthetic/papers.js';
import { scoresOf } from '../../src/analyses/model/view.js';
import { datasetOf, namesOf, paper } from '../support/datasets.js';
import { trainedView } from '../support/views.js';

describe('the key of a keyword', () => {
  it.each([
    ['smart city', 'Smart-Cities', 'SMARTCITIES', 'smart  cities'],
    ['data set', 'datasets', 'Data-Sets'],
    ['social network analysis', 'social networks analyses'],
    ['behaviour modelling', 'behavior modeling', 'Behaviours Modeling'],
    ['Palaeolithic artefacts', 'paleolithic artifact'],
    ['urbanisation', 'urbanization'],
    ['data centres', 'datacenter'],
    ['child', 'children'],
    ['caves', 'cave'],
    ['ceramics', 'ceramic'],
    ['moiré lattices', 'moire lattice'],
    ['Internet of Things', 'internet-of-things (iot)', 'IoT (Internet of Things)', 'INTERNET OF THINGS IOT'],
    ['neural network', 'neural networks (NNs)'],
  ])('is one for %s and its other spellings', (...spellings) => {
    expect(new Set(spellings.map(conceptKey)).size).toBe(1);
  });

  it.each([
    ['statistics', 'statistic'],
    ['AIDS', 'aid'],
    ['news', 'new'],
    ['GIS', 'GI'],
    ['1990s', '1990'],
    ['PM 2.5', 'PM 25'],
    ['filling', 'filing'],
    ['C++', 'C'],
    ['Mercury (planet)', 'Mercury'],
    ['H04L 9/32', 'H04L 93/2'],
  ])('parts %s from %s', (first, second) => {
    expect(conceptKey(first)).not.toBe(conceptKey(second));
  });

  it('says why two spellings are one', () => {
    const others = [
      'labour-market',
      'labourmarket',
      'labour markets',
      'labor market',
      'labour market (LM)',
      'LM',
    ];
    expect(others.map((other) => mergeReason('labour market', other))).toEqual([
      'case, accents or hyphens',
      'spacing',
      'plural',
      'British and American spelling',
      'with and without its acronym',
      'acronym',
    ]);
  });
});

it.each([
  ['iot', 'internet of things', true],
  ['v2g', 'vehicle to grid', true],
  ['eeg', 'electroencephalography', true],
  ['vanet', 'vehicular ad hoc network', true],
  ['uk', 'urban growth', false],
  ['ai', 'analysis of urban images', false],
])('tells whether %s is an acronym of "%s"', (acronym, words, expected) => {
  expect(isAcronymOf(acronym, words.split(' '))).toBe(expected);
});

/** The keywords of each paper, by its node's name. */
async function keywordsOf(...papers: [concepts: PaperRecord['concepts'] | string[], abstract?: string][]) {
  const dataset = await datasetOf(
    papers.map(([concepts, abstract], at) => paper(`p${at}`, 2000, { concepts, abstract })),
  );
  return papers.map((_, at) => namesOf(dataset.concepts, at).slice(0, dataset.phrases?.keywordCounts[at]));
}

describe('acronyms', () => {
  it('join their long form, which a paper then holds once', async () => {
    const definition = 'We use geographical information systems (GIS) here.';
    const name = 'geographic information system';
    expect(
      await keywordsOf([[name, 'GIS']], [[name], definition], [[`${name}s (GIS)`]], [['gis']], [[name]]),
    ).toEqual(Array(5).fill([name]));
  });

  it('with two meanings are settled by each paper, or left alone', async () => {
    expect(
      await keywordsOf(
        [['scanning electron microscopy (SEM)']],
        [['structural equation modelling']],
        [['SEM'], 'We fit by structural equation modeling (SEM).'],
        [['SEM']],
      ),
    ).toEqual([
      ['scanning electron microscopy (SEM)'],
      ['structural equation modelling'],
      ['structural equation modelling'],
      ['SEM'],
    ]);
  });

  it('do not take a common keyword on one loose definition', async () => {
    const keywords = await keywordsOf([['urban sprawl (USA)']], [['USA']], [['USA']], [['USA']], [['USA']]);
    expect(keywords.flat()).toEqual(['urban sprawl (USA)', 'USA', 'USA', 'USA', 'USA']);
  });

  it('do not take an ordinary word', async () => {
    expect(
      await keywordsOf([['assisted reproductive technology (ART)']], [['ART'], 'On the art of the caves.']),
    ).toEqual([['assisted reproductive technology (ART)'], ['ART']]);
  });
});

it('leaves coded concepts as they are, and adds none to them', async () => {
  const concepts = [
    { name: 'Model', id: 'D1' },
    { name: 'Models', id: 'D2' },
  ];
  const dataset = await datasetOf([
    paper('a', 2000, { concepts, title: 'Folded listening and folded listening' }),
  ]);
  expect([namesOf(dataset.concepts, 0), dataset.phrases]).toEqual([['Model', 'Models'], undefined]);
});

it('gives the same scores however the keywords are spelt, and in whatever order the papers come', async () => {
  const papers = [...syntheticPapers({ papers: 400, seed: 2 })].map(
    ({ source, id, year, title, abstract, concepts }): PaperRecord => ({
      source,
      id,
      year,
      title,
      abstract,
      concepts,
    }),
  );
  const initials = (name: string) => name.replace(/(\w)\w*\W*/g, '$1').toUpperCase();
  const names = [...new Set(papers.flatMap(({ concepts = [] }) => concepts.map(({ name }) => name)))];
  const hasOwnAcronym = (name: string) =>
    /^\w+ \w+ \w+$/.test(name) && names.filter((other) => initials(other) === initials(name)).length === 1;
  const respellings = [
    (name: string) => name.toUpperCase(),
    (name: string) => name.replaceAll(' ', '-'),
    (name: string) => name.replace(/(tion|ment|er)$/, '$1s').replace(/(?<=work|ake|ole|ell)s$/, ''),
    (name: string) => name.replace(/isation/, 'ization'),
  ];
  const scoresAfter = async (records: PaperRecord[]) => [
    ...scoresOf(await trainedView(await datasetOf(records)), 'CONTENT').scores,
  ];
  const expected = await scoresAfter(papers);
  expect(expected.filter(Number.isFinite).length).toBeGreaterThan(100);
  await fc.assert(
    fc.asyncProperty(fc.infiniteStream(fc.nat(7)), async (draws) => {
      const defined = new Set<string>();
      const respell = (name: string) => {
        const draw = draws.next().value as number;
        if (draw < respellings.length || !hasOwnAcronym(name))
          return respellings[draw % respellings.length](name);
        if (defined.has(name)) return initials(name);
        defined.add(name);
        return `${name} (${initials(name)})`;
      };
      const respelt = papers.map((it) => ({
        ...it,
        concepts: it.concepts?.map(({ name }) => ({ name: respell(name) })),
      }));
      expect(defined.size).toBeGreaterThan(3);
      expect(await scoresAfter(respelt.toReversed())).toEqual(expected);
    }),
    { numRuns: 2, seed: 1, endOnFailure: true },
  );
});

import { expect, it } from 'vitest';
import { nodesSpelt } from '../../src/analyses/search/nodes-spelt.js';
import { buildFacet } from '../../src/corpus/identity/build-facet.js';
import { matchContexts } from '../../src/corpus/identity/contexts/match-contexts.js';
import { successorsOf } from '../../src/corpus/identity/find-nodes.js';
import { NONE } from '../../src/corpus/columns/lists.js';
import type { ContextName } from '../../src/corpus/records/record.js';
import { stringAt } from '../../src/corpus/columns/strings.js';
import { paper } from '../support/datasets.js';
import { byPaper, givenOf, idAt, resolved } from './support.js';

const citing = (names: string[]) => names.map((name, at) => paper(idAt(at), 2000, { cites: [name] }));

function shown(...names: string[]): string[] {
  const { dataset } = resolved(citing(names));
  return byPaper(dataset, dataset.contexts, 'names');
}

function venuesOf(venues: ContextName[], cites: string[] = []) {
  const { dataset } = resolved(venues.map((venue, at) => paper(idAt(at), 2000, { venue, cites })));
  const names = Array.from(dataset.venues, (node) =>
    node === NONE ? null : stringAt(dataset.contexts.names, node),
  );
  return { names, cited: byPaper(dataset, dataset.contexts, 'names')[0] };
}

it.each([
  ['Journal of Biological Testing', 'J. Biol. Test.', 'J BIOL TEST', 'The Journal of Biological Testing'],
  ['Pottery Materials', 'Pot. Mater.', 'Pottery Mater.'],
  ['KILN Software', 'KILN Softw.'],
  ['National Health Testing', 'NATL HLTH TEST'],
  ['Handbook of Ancient Pottery Kilns', 'HANDBOOK ANCIENT POT'],
  [
    'Transactions of the National Society of Testing of the United States of America',
    'TRANS NATL SOC TEST USA',
    'Trans. Natl. Soc. Test.',
  ],
])('%s is one context with %s', (title, ...others) => {
  expect(new Set(shown(...others, others[0], title))).toEqual(new Set([title]));
});

it.each([
  ['Test Review A', 'Test Review E', 'Test Review Applied'],
  ['Journal of Testing', 'Journal of Testing Research'],
  ['J. Phys.', 'Journal of Physics', 'Journal of Physiology'],
  ['Roman Art', 'Roman Artillery'],
  ['Testing and Society', 'Testing in Society'],
  ['Test Science', 'Test Sciences'],
  ['P 12 INT C COMP', 'P 13 INT C COMP'],
  ['Conference on Testing', 'Conference on Testing Workshops'],
])('%s is not %s', (...names) => expect(shown(...names)).toEqual(names));

/** The contexts of these names, in a corpus that cites `title` fifty times. */
const besideWellKnown = (title: string, ...names: string[]) =>
  shown(...Array(50).fill(title), ...names).slice(50);

it.each([
  ['Northern Ceramic Review', 'Nothern Ceramic Review'],
  ['Northern Ceramic Review', 'North Ceramic Review'],
  ['Northern Ceramic Review', 'Northern Ceramic Review 12'],
  ['Papers in Ceramic Archaeology', 'Papers in Ceramic Archeology'],
  ['Bulletin of the Northern Kiln Society', 'Northern Kiln Society Bulletin'],
  ['Bulletin of the Northern Kiln Society', 'BNKS'],
  ['Proceedings of the Clay Society', 'Proceedings of the Proceedings of the Clay Society'],
  ['ClayXiv', 'ClayXiv preprint ClayXiv:2101.12345v2'],
  ['ClayXiv', 'CLAYXIV210112345'],
  ['ACM SIGKILN International Conference on Firing', 'P 18 ACM SIGKILN INT'],
  ['IEEE Conference on Glaze Mixing and Firing', 'P IEEE C GLAZE MIXIN'],
])('the well-known %s takes in %s', (title, name) =>
  expect(besideWellKnown(title, name, name, name)).toEqual([title, title, title]),
);

it.each([
  ['Journal of Applied Macroceramics', 'Journal of Applied Microceramics'],
  ['Northern Ceramic Review A', 'Northern Ceramic Review B'],
  ['Northern Ceramic Review', 'Northern Ceramic Review 1850'],
  ['Northern Ceramic Review', 'NCR'],
  ['Ceramolica', 'Ceramolia'],
  ['Journal of Ceramic Science', 'Ceramic Science Journal'],
  ['IEEE International Conference on Computer Firing', 'P 2018 IEEE INT C CO'],
])('the well-known %s leaves %s alone', (title, name) =>
  expect(besideWellKnown(title, name, name, name)).toEqual([name, name, name]),
);

it('titles with one acronym are one conference if their words are, and a stray acronym joins nothing', () => {
  const [own, other] = ['IEEE Conference on Kiln Firing (CKF)', 'Conference on Kites and Flying (CKF)'];
  expect(shown(own, own, 'IEEE/ABC Kiln Firing Conference (CKF)', other)).toEqual([own, own, own, other]);
  const workshop = 'International Conference on Kiln Firing Theory (ICKFT)';
  expect(shown(own, ...Array(4).fill(workshop), workshop.replace('ICKFT', 'CKF')).slice(0, 2)).toEqual([
    own,
    workshop,
  ]);
});

it('past the limit of names that are weighed, the rarest go by their spelling', () => {
  const names = ['Journal of Clay Testing', 'J. Clay Test.', 'undefined'];
  const { contexts } = givenOf(
    citing([...names, ...names, 'J CLAY TEST', 'Journal of Kilns', 'JOURNAL OF KILNS', 'J. Kilns']),
  );
  const { facet } = buildFacet(contexts.ofPaper, matchContexts(contexts, 3));
  expect(Array.from(facet.ofPaper.items, (node) => stringAt(facet.names, node))).toEqual([
    ...Array(5).fill(names[0]),
    'Journal of Kilns',
    'Journal of Kilns',
    'J. Kilns',
  ]);
});

it('a long title is found without its country', () => {
  const { dataset } = resolved(citing(['Transactions of the Clay Society of the United States of America']));
  expect(nodesSpelt(dataset, dataset.contexts, 'Transactions of the Clay Society')).toEqual([0]);
});

it('a placeholder is no context, and no venue', () => {
  expect(shown('undefined', 'Google Scholar', '[CrossRef]', 'Clay Review')).toEqual([
    '',
    '',
    '',
    'Clay Review',
  ]);
  expect(venuesOf([{ name: 'N/A' }]).names).toEqual([null]);
});

it('a conference is one context across its years', () => {
  const names = [
    '2018 IEEE International Conference on Kiln Testing (ICKT)',
    'Proceedings of the Third IEEE International Conference on Kiln Testing, Vols 1-3',
    "ICKT '19: Proceedings of the 4th IEEE International Conference on Kiln Testing",
    'PROC ICKT IEEE',
  ];
  expect(new Set(shown(...names))).toEqual(new Set(['IEEE International Conference on Kiln Testing (ICKT)']));
  const volume = (name: string, conference: string) => ({ name, conference });
  expect(
    venuesOf([volume('Hot Clay', '1st Workshop on Glazes'), volume('Cold Clay', '2nd Workshop on Glazes')])
      .names,
  ).toEqual(['Workshop on Glazes', 'Workshop on Glazes']);
});

it("a series goes by its own name, and a journal's special issue stays in the journal", () => {
  const inSeries = (name: string) => ({
    name,
    abbreviations: ['NOTES TEST'],
    series: 'Notes in Testing',
    conference: `Workshop on ${name}`,
  });
  const issue = { name: 'Clay Review', abbreviations: ['CLAY REV'], conference: 'Workshop on Kilns' };
  expect(
    venuesOf(
      [inSeries('Kilns'), inSeries('Kilns'), inSeries('Glazes'), inSeries('Pots'), issue],
      ['NOTES TEST', 'Glazes'],
    ),
  ).toEqual({
    names: [...Array(4).fill('Notes in Testing'), 'Clay Review'],
    cited: 'Notes in Testing',
  });
});

it('a title under two series does not chain them, and a changed abbreviation is one journal', () => {
  const under = (name: string, abbreviation: string) => ({ name, abbreviations: [abbreviation] });
  const volumes = [1, 2, 2, 3, 4, 5, 6, 7, 8].map((number) => under(`Volume ${number}`, 'SER A'));
  expect(new Set(venuesOf([...volumes, under('Volume 2', 'SER B')]).names).size).toBe(2);
  expect(
    venuesOf(['TEST LETT', 'TEST LETT', 'TEST LETT-NY'].map((each) => under('Test Letters', each))).names,
  ).toEqual(Array(3).fill('Test Letters'));
});

it('two ids are two contexts, however alike their titles', () => {
  expect(
    venuesOf([
      { name: 'Journal of Clay Testing', id: 'S1' },
      { name: 'J. Clay Test.', id: 'S2' },
    ]).names,
  ).toEqual(['Journal of Clay Testing', 'J. Clay Test.']);
});

it('names under which the same works are cited are one, but one wrong DOI joins nothing', () => {
  const cites = (name: string, works: number[]) =>
    works.map((work) => ({ id: `10.5555/${work}`, context: { name } }));
  const lists = [
    cites('Clay Review', [1, 2, 3, 4, 5]),
    cites('Tonblatt', [1, 2, 3]),
    cites('Kiln Letters', [4]),
  ];
  const { dataset } = resolved(lists.map((references, at) => paper(idAt(at), 2000, { references })));
  expect(byPaper(dataset, dataset.contexts, 'names')).toEqual(['Clay Review', 'Clay Review', 'Kiln Letters']);
});

it('an id outlasts a commoner spelling, and that of a merged context leads to its heir', () => {
  const first = resolved(citing(['J CLAY TEST']));
  const later = resolved(
    citing(['J CLAY TEST', 'Journal of Clay Testing', 'Journal of Clay Testing']),
    [],
    first,
  ).dataset;
  expect([byPaper(later, later.contexts), successorsOf(later.contexts, 'journal of clay testing')]).toEqual([
    Array(3).fill('j clay test'),
    [0],
  ]);
});

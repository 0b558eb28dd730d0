import type { PaperRecord } from '../../src/corpus/records/record.js';
import { paper } from './datasets.js';

/** An author with an id of their own, at these institutions. */
const by = (id: string, ...institutions: string[]) => ({ id, name: `Author ${id}`, institutions });

function linked(
  id: string,
  year: number,
  venue: string,
  cited: string,
  authors: ReturnType<typeof by>[],
): PaperRecord {
  return paper(id, year, {
    venue,
    authors,
    concepts: [year < 2002 ? 'early' : 'late'],
    references: cited.split(' ').flatMap((work) => (work ? { id: work } : [])),
    institutions: [...new Set(authors.flatMap(({ institutions }) => institutions))],
    funders: year === 2001 ? ['Example Fund'] : [],
    citationCount: 10 * Number(id[1]),
  });
}

/**
 * Co-authors form the chain a – b – c – d, and e writes alone. Author a moves from North to South, and from the venue
 * "home" to "away", where b follows. Citations run p6 → p4 → p2 → p1, beside p6 → p5 → p3 → p2.
 */
export const WALKED_PAPERS = [
  linked('p1', 2000, 'home', '', [by('a', 'North'), by('b', 'North')]),
  linked('p2', 2001, 'home', 'p1 outside', [by('b', 'North'), by('a', 'North'), by('x')]),
  linked('p3', 2001, 'away', 'p2', [by('c', 'South'), by('d', 'South')]),
  linked('p4', 2002, 'away', 'p2', [by('a', 'South'), by('y')]),
  linked('p5', 2003, 'away', 'p3', [by('b', 'North'), by('c', 'South')]),
  linked('p6', 2004, 'away', 'p5 p4', [by('a', 'South')]),
  linked('p7', 2004, 'home', '', [by('e')]),
];

const IDS = '{ nodes { id } }';

/** Takes every kind of step through the graph. */
export const WALK = `
  papers { nodes { id references ${IDS} citedBy ${IDS} } }
  concept(id: "late") { papers ${IDS} }
  context(id: "home") { papers ${IDS} publishedPapers ${IDS} }
  funder(id: "Example Fund") { papers ${IDS} }
  institution(id: "South") { papers ${IDS} arrivals { author { id } year from { name } } }
  author(id: "b") { coauthors { author { id } sharedPaperCount firstYear lastYear } }
  moved: author(id: "a") { affiliations { institution { name } firstYear lastYear paperCount } }
  coauthorChain(from: "y", to: "d") { from { id } paper { id } to { id } }
  citationChain(from: "p6", to: "p1") { id }`;

const ids = (list: string) => list.split(' ').flatMap((id) => (id ? { id } : []));
const page = (list: string) => ({ nodes: ids(list) });
const link = (from: string, id: string, to: string) => ({
  from: { id: from },
  paper: { id },
  to: { id: to },
});

/** What `WALK` must give, worked by hand. */
export const WALKED = {
  papers: {
    nodes: [
      ['p1', '', 'p2'],
      ['p2', 'p1', 'p3 p4'],
      ['p3', 'p2', 'p5'],
      ['p4', 'p2', 'p6'],
      ['p5', 'p3', 'p6'],
      ['p6', 'p4 p5', ''],
      ['p7', '', ''],
    ].map(([id, references, citers]) => ({ id, references: page(references), citedBy: page(citers) })),
  },
  concept: { papers: page('p4 p5 p6 p7') },
  context: { papers: page('p2 p3 p4'), publishedPapers: page('p1 p2 p7') },
  funder: { papers: page('p2 p3') },
  institution: {
    papers: page('p3 p4 p5 p6'),
    arrivals: [{ author: { id: 'a' }, year: 2002, from: [{ name: 'North' }] }],
  },
  author: {
    coauthors: [
      { author: { id: 'a' }, sharedPaperCount: 2, firstYear: 2000, lastYear: 2001 },
      { author: { id: 'x' }, sharedPaperCount: 1, firstYear: 2001, lastYear: 2001 },
      { author: { id: 'c' }, sharedPaperCount: 1, firstYear: 2003, lastYear: 2003 },
    ],
  },
  moved: {
    affiliations: [
      { institution: { name: 'North' }, firstYear: 2000, lastYear: 2001, paperCount: 2 },
      { institution: { name: 'South' }, firstYear: 2002, lastYear: 2004, paperCount: 2 },
    ],
  },
  coauthorChain: [link('y', 'p4', 'a'), link('a', 'p1', 'b'), link('b', 'p5', 'c'), link('c', 'p3', 'd')],
  citationChain: ids('p6 p4 p2 p1'),
};

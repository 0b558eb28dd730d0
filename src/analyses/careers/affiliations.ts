import { lowerBound } from '../../common/lower-bound.js';
import { papersOfNodes, type Dataset } from '../../corpus/dataset.js';
import { listAt } from '../../corpus/columns/lists.js';

/** The institutions that the source ties to an authorship, which is a position in `authors.ofPaper.items`. */
export function institutionsOfAuthorship({ affiliations }: Dataset, authorship: number): Int32Array {
  const start = lowerBound(affiliations.authorships, authorship);
  return affiliations.institutions.subarray(
    start,
    lowerBound(affiliations.authorships, authorship + 1, start),
  );
}

function institutionsOn(dataset: Dataset, author: number, paper: number): Int32Array {
  const teams = dataset.authors.ofPaper;
  return institutionsOfAuthorship(dataset, teams.offsets[paper] + listAt(teams, paper).indexOf(author));
}

export interface Affiliation {
  institution: number;
  firstYear: number;
  lastYear: number;
  paperCount: number;
}

/** Where an author wrote their ascending `papers`, the earliest place first. */
export function affiliationsOf(dataset: Dataset, author: number, papers: Int32Array): Affiliation[] {
  const found = new Map<number, Affiliation>();
  for (const paper of papers) {
    const year = dataset.years[paper];
    for (const institution of institutionsOn(dataset, author, paper)) {
      const { firstYear = year, paperCount = 0 } = found.get(institution) ?? {};
      found.set(institution, { institution, firstYear, lastYear: year, paperCount: paperCount + 1 });
    }
  }
  return [...found.values()];
}

/** An author's first paper at an institution, after papers at others. */
export interface Move {
  author: number;
  paper: number;
  /** The institutions of the last earlier year in which the source ties them to any. */
  from: number[];
}

function institutionsBefore(dataset: Dataset, author: number, year: number): number[] {
  const institutions = new Set<number>();
  let lastYear = year;
  for (const paper of listAt(papersOfNodes(dataset.authors), author).toReversed()) {
    if (dataset.years[paper] >= year) continue;
    if (institutions.size > 0 && dataset.years[paper] < lastYear) break;
    lastYear = dataset.years[paper];
    for (const institution of institutionsOn(dataset, author, paper)) institutions.add(institution);
  }
  return [...institutions];
}

/** Those who came to an institution, whose ascending papers are given. A name that is several people is left out. */
export function movesTo(dataset: Dataset, institution: number, papers: Int32Array): Move[] {
  const { offsets, items } = dataset.authors.ofPaper;
  const seen = new Set<number>();
  const moves = [];
  for (const paper of papers) {
    for (let authorship = offsets[paper]; authorship < offsets[paper + 1]; authorship++) {
      const author = items[authorship];
      if (seen.has(author) || !institutionsOfAuthorship(dataset, authorship).includes(institution)) continue;
      seen.add(author);
      const from = dataset.authors.isAmbiguous[author]
        ? []
        : institutionsBefore(dataset, author, dataset.years[paper]);
      if (from.length > 0) moves.push({ author, paper, from });
    }
  }
  return moves;
}

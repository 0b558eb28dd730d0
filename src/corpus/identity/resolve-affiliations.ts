import type { Affiliations } from '../dataset.js';
import type { GivenPapers } from '../given-papers.js';
import { IntColumn, listAt, listLength, NONE, type Lists } from '../columns/lists.js';

/** The given pairs as nodes. Two authorships of a paper may have become one, and rules may have left some out. */
export function resolveAffiliations(
  { affiliations, authors }: GivenPapers,
  authorsOfPaper: Lists,
  authorOfAuthorship: Int32Array,
  institutionOfMention: Int32Array,
): Affiliations {
  const [authorships, institutions] = [new IntColumn(), new IntColumn()];
  const add = (authorship: number, institution: number) => {
    if (institution === NONE) return;
    for (let at = authorships.length - 1; at >= 0 && authorships.values[at] === authorship; at--) {
      if (institutions.values[at] === institution) return;
    }
    authorships.push(authorship);
    institutions.push(institution);
  };
  const [given, { offsets }] = [affiliations.authorships, authors.ofPaper];
  for (let paper = 0, at = 0; at < given.length; paper++) {
    const start = authorsOfPaper.offsets[paper];
    const keepsPlaces = listLength(authorsOfPaper, paper) === listLength(authors.ofPaper, paper);
    const moved: [place: number, institution: number][] = [];
    for (; at < given.length && given[at] < offsets[paper + 1]; at++) {
      const institution = institutionOfMention[affiliations.institutions[at]];
      if (keepsPlaces) add(start + given[at] - offsets[paper], institution);
      else moved.push([listAt(authorsOfPaper, paper).indexOf(authorOfAuthorship[given[at]]), institution]);
    }
    for (const [place, institution] of moved.sort((a, b) => a[0] - b[0]))
      if (place !== NONE) add(start + place, institution);
  }
  return { authorships: authorships.finish(), institutions: institutions.finish() };
}

import { splitWords } from '../../records/names.js';
import { TitleGroups } from '../titles/title-groups.js';
import { titleOf, type Title } from '../titles/title.js';

/**
 * Web of Science cuts a cited source at 20 characters, which leaves 19 if the last is a space. It cuts a series
 * shorter, which shows only where the name then ends in "IN".
 */
export const isCut = (name: string): boolean =>
  (name.length === 19 || name.length === 20 || /^\S+ \S+ .*\bIN$/.test(name)) && name === name.toUpperCase();

const COUNTRY = / (?:of the )?(?:usa?|u s a|united states(?: of america)?)$/;

/** A country after a long title is there or not as the citer pleases. */
export function withoutCountry(folded: string): string {
  const rest = folded.replace(COUNTRY, '');
  return rest === folded || splitWords(rest).length < 4 ? folded : rest;
}

/** The distinct folded names of a corpus's contexts. */
export class ContextNames {
  readonly groups = new TitleGroups();
  readonly titles = new Map<number, Title>();
  /** Names that some citer or source wrote with small letters, so not as a standard abbreviation. */
  readonly typed = new Set<number>();

  /** Names that are written as Web of Science shortens a source, each with whether it may be cut off. */
  readonly shortNames = new Map<number, boolean>();

  /** Names that are not to be shown, since they were joined as a misspelt, padded or very short form of another. */
  readonly flawed = new Set<number>();

  /** Returns the name's index. */
  add(folded: string, written: string, uses: number): number {
    const name = this.groups.add(folded, uses);
    const mayBeCut = isCut(written);
    if (uses > 0 && (mayBeCut || /^P [A-Z\d ]{10,17}$/.test(written))) this.shortNames.set(name, mayBeCut);
    let title = this.titles.get(name);
    if (!title) this.titles.set(name, (title = titleOf(name, withoutCountry(folded), { isCut: mayBeCut })));
    title.isDotted ||= written.includes('.') && /\p{L}{2}\.(?!\w{2,3}$)/u.test(written);
    // A name that also occurs in full is whole.
    title.isCut &&= mayBeCut;
    return name;
  }
}

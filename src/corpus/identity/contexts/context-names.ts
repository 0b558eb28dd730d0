import { TitleGroups } from '../titles/title-groups.js';
import { titleOf, type Title } from '../titles/title.js';

/** Web of Science cuts a cited source at 20 characters, which leaves 19 if the last is a space. */
export const isCut = (name: string): boolean =>
  (name.length === 19 || name.length === 20) && name === name.toUpperCase();

/** A country after a long title is there or not as the citer pleases. */
export const withoutCountry = (folded: string): string =>
  folded.replace(/^((?:\S+ ){4,}?)(?:of the )?(?:usa|u s a|united states(?: of america)?)$/, '$1').trimEnd();

/** The distinct folded names of a corpus's contexts. */
export class ContextNames {
  readonly groups = new TitleGroups();
  readonly titles = new Map<number, Title>();
  /** Names that some citer or source wrote with small letters, so not as a standard abbreviation. */
  readonly typed = new Set<number>();

  /** Returns the name's index. */
  add(folded: string, written: string, uses: number): number {
    const name = this.groups.add(folded, uses);
    let title = this.titles.get(name);
    if (!title)
      this.titles.set(name, (title = titleOf(name, withoutCountry(folded), { isCut: isCut(written) })));
    title.isDotted ||= /\p{L}{2}\.(?!\w{2,3}$)/u.test(written);
    // A name that also occurs in full is whole.
    title.isCut &&= isCut(written);
    return name;
  }
}

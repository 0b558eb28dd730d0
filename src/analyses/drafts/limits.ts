import { UserError } from '../../common/errors.js';
import { formatCount } from '../../common/format.js';
import type { DraftInput } from './draft.js';

const MOST_NAMES = 10_000;
const LONGEST_NAME = 1_000;
const LONGEST_TEXT = 100_000;

const tooMuch = (limit: number, what: string, fix: string) =>
  new UserError(`A draft takes at most ${formatCount(limit)} ${what}. ${fix}`, 'LIMIT_EXCEEDED');

/** Refuses a draft that is too large, before any work is done on it. */
export function checkLimits(input: DraftInput): void {
  const { concepts, contexts, authors, venue } = input;
  for (const [argument, names] of Object.entries({
    concepts,
    contexts,
    authors,
    venue: venue ? [venue] : [],
  })) {
    if (names.length > MOST_NAMES) throw tooMuch(MOST_NAMES, argument, 'Send fewer.');
    if (names.some(({ length }) => length > LONGEST_NAME)) {
      throw tooMuch(LONGEST_NAME, `characters for a name in \`${argument}\``, 'Give each name by itself.');
    }
  }
  for (const argument of ['title', 'abstract', 'references'] as const) {
    if ((input[argument]?.length ?? 0) > LONGEST_TEXT) {
      throw tooMuch(LONGEST_TEXT, `characters of \`${argument}\``, 'Shorten it.');
    }
  }
}

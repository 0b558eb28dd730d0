import { splitKeyword, wordsOf } from './acronyms.js';
import { conceptKey } from './concept-key.js';
import { singular } from './singular.js';

/** Why two keywords of one concept are one. */
export function mergeReason(name: string, other: string): string {
  const areAlike = (form: (keyword: string) => string) => form(name) === form(other);
  if (areAlike((keyword) => wordsOf(keyword).join(' '))) return 'case, accents or hyphens';
  if (areAlike((keyword) => wordsOf(keyword).join(''))) return 'spacing';
  if (areAlike((keyword) => wordsOf(keyword).map(singular).join(''))) return 'plural';
  if (areAlike(conceptKey)) {
    const addsAcronym = [name, other].some((keyword) => splitKeyword(keyword).definition);
    return addsAcronym ? 'with and without its acronym' : 'British and American spelling';
  }
  const isAcronym = [name, other].some(
    (keyword) => 2 * conceptKey(keyword).length < Math.max(name.length, other.length),
  );
  return isAcronym ? 'acronym' : 'long forms of one acronym';
}

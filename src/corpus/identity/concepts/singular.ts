import pluralize from 'pluralize';

/** Words that look like plurals: "statistics" is not "statistic", and "commons" is not "common". */
const NOT_PLURAL =
  /(?:ss|[^ae]us|[sxt]is|(?<!top|metr|ceram|lith|plast|mosa|fabr|clin|epidem|pandem|heurist|characterist|iot|rel|cathol|hispan)ics|^(?:aids|news|arms|goods|commons|customs|humanities|lens|species|series|bias|atlas|canvas|chaos|means|windows))$/;
const IRREGULAR_PLURAL = /(?:women|^men|children|teeth|^feet|^mice|criteria|phenomena|[^h]ae|spectra|^taxa)$/;
/** In a shorter word, a last "s" is as often part of an acronym: "GIS", "CPS". */
const SHORTEST_PLURAL = 4;

/** The singular of an English word in lower case. Any other word stays as it is. */
export function singular(word: string): string {
  if (word.length < SHORTEST_PLURAL || !word.endsWith('s')) {
    return IRREGULAR_PLURAL.test(word) ? pluralize.singular(word) : word;
  }
  // "1990s" is no plural of "1990".
  if (NOT_PLURAL.test(word) || !/[a-z]s$/.test(word)) return word;
  if (/(?:ies|[sxzo]es|[cs]hes|[lraei]ves|ices)$/.test(word)) return pluralize.singular(word);
  return word.slice(0, -1);
}

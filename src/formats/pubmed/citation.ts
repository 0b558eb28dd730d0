import { basename } from 'node:path';
import type { ContextName } from '../../corpus/records/record.js';
import type { Reading } from '../reading.js';
import { distinct } from '../values.js';

// What PubMed's XML and text layouts share.

export const pubmedConceptFields = (reading: Reading): ('mesh' | 'keywords')[] =>
  reading.conceptFields('PubMed', ['mesh', 'keywords'], ['mesh']);

/** Ranks the copies of a PMID by its version, then the day of revision (YYYYMMDD), then NLM's file number. */
export function versionOf(
  pmidVersion: string | undefined,
  revised: string | undefined,
  path: string,
): number {
  const fileNumber = /\d\dn(\d{4})\.xml/.exec(basename(path))?.[1];
  const digits = (text: string | undefined, most: number): number => (Number(text) >>> 0) % 10 ** most;
  return (digits(pmidVersion, 3) || 1) * 1e12 + digits(revised, 8) * 1e4 + digits(fileNumber, 4);
}

export function journalOf(
  id: string | undefined,
  title: string | undefined,
  abbreviations: (string | undefined)[],
): ContextName | undefined {
  const name = title ?? abbreviations.find(Boolean) ?? id;
  return name ? { name, id, abbreviations: distinct(abbreviations) } : undefined;
}

/** Nearly every record is a "Journal Article" first, so a type that says more leads. Funding is no type. */
export function mainTypeFirst(types: string[]): string[] {
  const rank = (type: string): number => {
    if (/^Research Support|^English Abstract/.test(type)) return 3;
    if (type === 'Journal Article') return 1;
    return /^(Review|Systematic Review|Editorial|Letter|Comment|News|Case Reports|Published Erratum)$/.test(
      type,
    )
      ? 0
      : 2;
  };
  return types.toSorted((first, second) => rank(first) - rank(second));
}

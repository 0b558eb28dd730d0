import type { Facet } from '../../corpus/dataset.js';
import { abbreviates, titleOf, type Title } from '../../corpus/identity/titles/title.js';
import { foldName } from '../../corpus/records/names.js';
import { stringAt } from '../../corpus/columns/strings.js';
import { findNamed } from './node-index.js';

const shortenedWords = (short: Title, long: Title) =>
  short.words.filter((word, at) => word !== long.words[at]);

/** The nodes whose titles a text abbreviates or spells out. `isSure` is false where the fit may well be chance. */
export function fittingTitles(facet: Facet, text: string): { node: number; isSure: boolean }[] {
  const asked = titleOf(0, foldName(text));
  if (asked.words.length < 2) return [];
  const isSureOf = new Map<number, boolean>();
  findNamed(facet, [...new Set(asked.words)], 'ABBREVIATED', (node, _, nameOf) => {
    const stored = titleOf(0, nameOf());
    const [short, long] = abbreviates(asked, stored) ? [asked, stored] : [stored, asked];
    if (!abbreviates(short, long)) return;
    const shown = titleOf(0, foldName(stringAt(facet.names, node)));
    const shortened = shortenedWords(short, long);
    // "J PHYS" fits "Journal of Physiology" too, unless the corpus knows it as "Journal of Physics".
    const isTelling =
      short === asked ||
      (abbreviates(shown, asked) && (asked.words.length > 2 || shortened.every(({ length }) => length > 4)));
    const isPlain = shortened.length !== 1 || shortened[0] === 'j' || (short === asked && text.includes('.'));
    const namesSeries =
      shortened.includes(short.words.at(-1) ?? '') && /^[^j]$/.test(short.words.at(-1) ?? '');
    if (!isSureOf.get(node)) isSureOf.set(node, isTelling && isPlain && !namesSeries);
  });
  return Array.from(isSureOf, ([node, isSure]) => ({ node, isSure }));
}

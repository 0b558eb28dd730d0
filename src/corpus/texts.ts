import { groupsOf } from '../common/groups.js';

export const TEXTS_A_PAGE = 4096;

/**
 * One text for each paper, such as its abstract. They are kept in pages, so that a reader holds only those that it
 * needs. A page is its texts' offsets and then their UTF-8, or no bytes at all if every text is empty.
 */
export interface Texts {
  count: number;
  pages: Buffer[];
}

export function pageOfTexts(texts: string[]): Buffer {
  if (!texts.some(Boolean)) return Buffer.alloc(0);
  let end = 4 * (texts.length + 1);
  const page = Buffer.alloc(texts.reduce((length, text) => length + Buffer.byteLength(text), end));
  page.writeUInt32LE(end);
  texts.forEach((text, at) => page.writeUInt32LE((end += page.write(text, end)), 4 * (at + 1)));
  return page;
}

export const textsOf = (texts: string[]): Texts => ({
  count: texts.length,
  pages: Array.from(groupsOf(texts, TEXTS_A_PAGE), pageOfTexts),
});

export function textAt({ pages }: Texts, paper: number): string {
  const page = pages[Math.floor(paper / TEXTS_A_PAGE)];
  const at = 4 * (paper % TEXTS_A_PAGE);
  return page.length === 0 ? '' : page.toString('utf8', page.readUInt32LE(at), page.readUInt32LE(at + 4));
}

export function hasText({ pages }: Texts, paper: number): boolean {
  const page = pages[Math.floor(paper / TEXTS_A_PAGE)];
  const at = 4 * (paper % TEXTS_A_PAGE);
  return page.length > 0 && page.readUInt32LE(at + 4) > page.readUInt32LE(at);
}

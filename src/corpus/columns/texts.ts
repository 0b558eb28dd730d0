import { createHash } from 'node:crypto';

export const TEXTS_A_PAGE = 4096;

/**
 * One text for each paper, such as its abstract. They are kept in pages, so that a reader holds only those that it
 * needs. A page is its texts' offsets and then their UTF-8, or no bytes at all if every text is empty.
 */
export interface Texts {
  count: number;
  pages: Buffer[];
  /** Beside each page, what is known of it without reading it. */
  summaries: { digest: string; filledCount: number }[];
}

function pageOfTexts(texts: string[]): Buffer {
  if (!texts.some(Boolean)) return Buffer.alloc(0);
  let end = 4 * (texts.length + 1);
  const page = Buffer.alloc(texts.reduce((length, text) => length + Buffer.byteLength(text), end));
  page.writeUInt32LE(end);
  texts.forEach((text, at) => page.writeUInt32LE((end += page.write(text, end)), 4 * (at + 1)));
  return page;
}

/** Adds a page to `pages`. It may put it on disk, to be read when it is needed. */
export type PageKeeper = (pages: Buffer[], page: Buffer) => void;

export const keepInMemory: PageKeeper = (pages, page) => void pages.push(page);

export class TextsBuilder {
  private readonly pages: Buffer[] = [];
  private readonly summaries: Texts['summaries'] = [];
  private unpaged: string[] = [];

  /** Continues the first `count` texts of `earlier`, without reading its full pages. */
  constructor(
    private readonly keep: PageKeeper,
    earlier?: Texts,
    private count = 0,
  ) {
    if (!earlier) return;
    const fullPages = Math.floor(count / TEXTS_A_PAGE);
    this.summaries = earlier.summaries.slice(0, fullPages);
    for (let page = 0; page < fullPages; page++)
      Object.defineProperty(this.pages, page, Object.getOwnPropertyDescriptor(earlier.pages, page) ?? {});
    for (let paper = fullPages * TEXTS_A_PAGE; paper < count; paper++)
      this.unpaged.push(textAt(earlier, paper));
  }

  add(text: string): void {
    this.count++;
    if (this.unpaged.push(text) === TEXTS_A_PAGE) this.endPage();
  }

  finish(): Texts {
    if (this.unpaged.length > 0) this.endPage();
    return { count: this.count, pages: this.pages, summaries: this.summaries };
  }

  private endPage(): void {
    const page = pageOfTexts(this.unpaged);
    const digest = createHash('sha256').update(page).digest().toString('base64url', 0, 12);
    this.summaries.push({ digest, filledCount: this.unpaged.filter(Boolean).length });
    this.keep(this.pages, page);
    this.unpaged = [];
  }
}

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

export const filledCount = ({ summaries }: Texts): number =>
  summaries.reduce((sum, page) => sum + page.filledCount, 0);

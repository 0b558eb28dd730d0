import { keepInMemory, type PageKeeper } from './texts.js';

/** Where a job puts the columns that it has made and does not need at the moment. They load again when read. */
export interface Shelf {
  keepPage: PageKeeper;
  /** Takes the arrays of this plain data, if they strain the memory. */
  relieve: (value: object) => Promise<void>;
}

export const NO_SHELF: Shelf = { keepPage: keepInMemory, relieve: () => Promise.resolve() };

import { linkInCorpus, linkTo, param } from '../route.js';

const keyOf = (path: string) => `work-${path}`;

export const keepWork = (path: string): void => sessionStorage.setItem(keyOf(path), location.hash);

/** Leads back to the work that the reader left in a view, if any. */
export const linkToView = (path: string, corpus = param('corpus')): string =>
  linkInCorpus(sessionStorage.getItem(keyOf(path)) ?? linkTo(path), corpus);

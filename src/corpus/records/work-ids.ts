const DOI = /^(?:(?:https?:\/\/)?(?:dx\.|www\.)?doi\.org\/|doi:?\s*)?(10\.\d{4,9}(?:\.\d+)*(?:\/|%2f)\S.*)$/i;
const PMID = /^(?:pmid:?\s*|(?:https?:\/\/)?pubmed\.ncbi\.nlm\.nih\.gov\/)(\d+)\/?$/i;
const OPENALEX_ADDRESS = /^(?:https?:\/\/)?openalex\.org\/(?:works\/)?/i;
const PLAIN_ID = /^(?!pmid)[\w:-]+$/i;

/** The bare, lower-case DOI, given one that is bare, prefixed or a URL. */
export function parseDoi(text: string): string | undefined {
  const doi = DOI.exec(text.trim())?.[1];
  return doi?.replace(/%([2-7][0-9a-f])/gi, (escape) => decodeURIComponent(escape)).toLowerCase();
}

/** The bare PMID, given one that is bare, prefixed or a URL. */
export const parsePmid = (text: string): string | undefined =>
  PMID.exec(text.trim().replace(/^(?=\d)/, 'pmid:'))?.[1];

/** One spelling for each way of naming a work, under which records, parts and references meet. */
export function workKey(id: string): string {
  // Most ids are plain, and a large corpus has hundreds of millions.
  if (PLAIN_ID.test(id)) return id.toLowerCase();
  const trimmed = id.trim();
  const pmid = PMID.exec(trimmed)?.[1];
  if (pmid) return `pmid:${pmid}`;
  return parseDoi(trimmed) ?? trimmed.replace(OPENALEX_ADDRESS, '').toLowerCase();
}

/** The keys that an id may stand for, likeliest first: a bare number can be a source's own id or a PMID. */
export function workKeysOf(id: string): string[] {
  const key = workKey(id);
  return /^\d+$/.test(key) ? [key, `pmid:${key}`] : [key];
}

import type { BibtexEntry } from '@citation-js/core';
import { eidIn } from '../scopus/fields.js';
import { splitList } from '../values.js';
import { fromLatex } from './latex.js';
import { citationCountIn } from './notes.js';

/** For each tag of Web of Science, the fields that give it. The first that an entry has is used. */
const SOURCES = {
  TI: ['title'],
  AB: ['abstract'],
  SO: ['journal', 'journaltitle', 'booktitle'],
  SE: ['series'],
  JI: ['journal-iso', 'abbrev_source_title', 'shortjournal'],
  PY: ['year', 'date', 'earlyaccessdate'],
  VL: ['volume'],
  AR: ['article-number', 'art_number', 'articleno'],
  DI: ['doi'],
  PM: ['pmid', 'pubmed_id'],
  WC: ['web-of-science-categories'],
  SC: ['research-areas'],
  FU: ['funding-acknowledgement', 'funding_details'],
  OI: ['orcid-numbers'],
  RI: ['researcherid-numbers'],
  DT: ['document_type', 'type'],
};

export const FIELDS_READ = new Set([
  ...Object.values(SOURCES).flat(),
  ...['unique-id', 'url', 'source', 'author', 'pages', 'keywords', 'keywords-plus', 'author_keywords'],
  ...['affiliation', 'affiliations', 'times-cited', 'note', 'cited-references', 'references'],
]);

const TYPES = new Map([
  ['article', 'Article'],
  ['inproceedings', 'Conference paper'],
  ['conference', 'Conference paper'],
  ['incollection', 'Book chapter'],
]);

const oneLine = (latex: string): string => fromLatex(latex).replace(/\s+/g, ' ').trim();

/** "and" parts names, except within braces. */
function authorsIn(latex: string): string[] {
  const names = [''];
  let depth = 0;
  // Web of Science once put a second pair of braces around every value.
  for (const piece of latex.replace(/^\{([^{}]*,[^{}]*)\}$/, '$1').split(/([{}]|\s+and\s+)/)) {
    depth += piece === '{' ? 1 : piece === '}' ? -1 : 0;
    if (depth === 0 && /^\s+and\s+$/.test(piece)) names.push('');
    else names[names.length - 1] += piece;
  }
  return names.map(oneLine).filter((name) => name && name !== 'others');
}

/** Web of Science writes "Doe, Jane; Roe, Rex, Univ A, City." on each line, without the brackets of `C1`. */
function wosAddresses(latex: string, authors: string[]): string {
  const lines = latex.split(/(?<=[^\s.]{2}\.|[A-Z]{2})\s*\n/).map(oneLine);
  const addresses = lines.filter((line) => !/\((?:Corresponding|Reprint) Author\)/.test(line));
  return addresses
    .map((line) => {
      const lastStart = line.lastIndexOf('; ') + 1;
      const rest = line.slice(lastStart).trimStart();
      const last = authors.find((name) => rest.startsWith(`${name}, `));
      return last ? `[${line.slice(0, lastStart)} ${last}] ${rest.slice(last.length + 2)}` : line;
    })
    .join('; ');
}

/** An entry's fields under the tags of Web of Science. */
export function tagsOfEntry({ type, properties }: BibtexEntry): Record<string, string | undefined> {
  const raw = (name: string): string => String(properties[name] ?? '');
  const text = (...names: string[]): string => oneLine(names.map(raw).find(Boolean) ?? '');
  const tags = Object.fromEntries(Object.entries(SOURCES).map(([tag, names]) => [tag, text(...names)]));
  const wosId = text('unique-id');
  const eid = eidIn(text('url'));
  const isScopus = eid !== undefined || text('source') === 'Scopus';
  const authors = authorsIn(raw('author'));
  const keywords = text('keywords');
  const hasCommaList = !wosId && !isScopus && !keywords.includes(';');
  return {
    ...tags,
    UT: wosId || eid,
    DB: wosId && 'WOS',
    // The last semicolon shows that a lone author's comma parts no two people.
    AF: authors.map((name) => `${name};`).join(' '),
    BP: splitList(text('pages'), /[-–]/)[0],
    DT: tags.DT || (TYPES.get(type) ?? type),
    DE: isScopus ? text('author_keywords') : hasCommaList ? keywords.replaceAll(',', ';') : keywords,
    ID: isScopus ? keywords : text('keywords-plus'),
    C1: wosId ? wosAddresses(raw('affiliation'), authors) : text('affiliation', 'affiliations'),
    C3: text('affiliations'),
    TC: text('times-cited') || citationCountIn(text('note')),
    CR:
      text('references') ||
      splitList(fromLatex(raw('cited-references')), /\.\s*(?:\n|$)/)
        .map((line) => line.replace(/\s+/g, ' '))
        .join('\n'),
  };
}

import { createHash } from 'node:crypto';
import type { Reading } from './reading.js';

/** An id for a record that has no id, DOI or PMID. The same content gives the same id in a later import. */
export function contentId(content: unknown[], { sink }: Reading): string {
  sink.tally('rows without an id, DOI or PMID, given an id made from their content');
  return `row-${createHash('sha256').update(JSON.stringify(content)).digest('hex').slice(0, 16)}`;
}

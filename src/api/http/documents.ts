import { createHash } from 'node:crypto';
import type { DocumentStore } from '@apollo/server';
import type { DocumentNode } from 'graphql';
import { LRUCache } from 'lru-cache';
import { KEPT_CHARACTERS } from '../execution/engine.js';

/** Apollo's key ends in the SHA-256 of the query's text. */
const hashIn = (key: string) => key.slice(key.lastIndexOf(':') + 1);
const hashOf = (text: string) => createHash('sha256').update(text).digest('hex');

/** Apollo's store of valid documents. It also takes the long ones that a thread has validated in Apollo's place. */
export class Documents implements DocumentStore {
  private readonly byHash = new LRUCache<string, DocumentNode>({
    maxSize: KEPT_CHARACTERS,
    sizeCalculation: ({ loc }) => Math.min(loc?.end ?? 1, KEPT_CHARACTERS),
  });

  /** The document of a text that is known to be valid. */
  of(text: string): DocumentNode | undefined {
    return this.byHash.get(hashOf(text));
  }

  add(text: string, document: DocumentNode): void {
    this.byHash.set(hashOf(text), document);
  }

  get(key: string): Promise<DocumentNode | undefined> {
    return Promise.resolve(this.byHash.get(hashIn(key)));
  }

  set(key: string, document: DocumentNode): Promise<void> {
    return Promise.resolve(void this.byHash.set(hashIn(key), document));
  }

  delete(key: string): Promise<boolean> {
    return Promise.resolve(this.byHash.delete(hashIn(key)));
  }
}

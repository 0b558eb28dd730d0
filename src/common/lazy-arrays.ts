// The arrays of a large corpus are properties that load when they are first read, so the code that computes on them
// stays synchronous. One thread, the keeper, reads them into memory that all the others share.
import { randomUUID } from 'node:crypto';
import { BroadcastChannel, receiveMessageOnPort, type MessagePort } from 'node:worker_threads';
import { LRUCache } from 'lru-cache';
import { UserError } from './errors.js';
import { countSharedBytes } from './garbage.js';
import { memoryBudget } from './settings.js';
import { arrayOver, keyOfArray, type StoredArray } from './stored-array.js';

export interface LazyArray {
  /** The name of the keeper's channel. */
  keeper: string;
  corpus: string;
  stored: StoredArray;
  /** A page of text is let go again when others have been read. Any other array stays with its owner. */
  isPage: boolean;
}

export interface ArrayRequest extends LazyArray {
  replyTo: string;
  /** The keeper sets it once it has replied. */
  isAnswered: Int32Array;
  /** The page that is likely to be asked for next. */
  ahead?: LazyArray;
}

export type ArrayReply = { buffer: SharedArrayBuffer } | { failure: string };

/** The arrays in a list of this name are pages. */
export const PAGES = 'pages';

const LONGEST_WAIT_MS = 600_000;

const lazyOfGetter = new WeakMap<object, LazyArray>();

const origins = new WeakMap<ArrayBufferView, StoredArray>();

/** What an array was loaded from, if it was lazy. Columns never change, so it need not be hashed or stored again. */
export const originOf = (array: ArrayBufferView): StoredArray | undefined => origins.get(array);

let pages: LRUCache<string, ArrayBufferView> | undefined;

function load(lazy: LazyArray, ahead?: LazyArray): ArrayBufferView {
  if (lazy.isPage) countSharedBytes(lazy.stored.byteLength);
  const request: ArrayRequest = {
    ...lazy,
    ahead,
    replyTo: randomUUID(),
    isAnswered: new Int32Array(new SharedArrayBuffer(4)),
  };
  const [replies, keeper] = [request.replyTo, lazy.keeper].map((name) => new BroadcastChannel(name));
  keeper.postMessage(request);
  keeper.close();
  Atomics.wait(request.isAnswered, 0, 0, LONGEST_WAIT_MS);
  const reply = receiveMessageOnPort(replies as unknown as MessagePort)?.message as ArrayReply | undefined;
  replies.close();
  if (!reply || 'failure' in reply)
    throw new UserError(
      reply?.failure ?? `Reading "${lazy.corpus}" from Neo4j took too long.`,
      'UNAVAILABLE',
    );
  const array = arrayOver(lazy.stored, reply.buffer);
  origins.set(array, lazy.stored);
  return array;
}

/** The next page of a list, if the one before was read lately, as in a pass over all of them. */
function pageAhead(list: object, page: number): LazyArray | undefined {
  const before = lazyArrayAt(list, page - 1);
  return before && pages?.has(keyOfArray(before.stored)) ? lazyArrayAt(list, page + 1) : undefined;
}

export function defineLazyArray(owner: object, key: string | number, lazy: LazyArray): void {
  function set<Value>(value: Value): Value {
    Object.defineProperty(owner, key, { value, writable: true, enumerable: true, configurable: true });
    return value;
  }
  const name = keyOfArray(lazy.stored);
  function get(): ArrayBufferView {
    if (!lazy.isPage) return set(load(lazy));
    pages ??= new LRUCache({
      maxSize: Math.ceil(memoryBudget() / 32),
      sizeCalculation: (page) => page.byteLength,
    });
    let page = pages.get(name);
    if (!page) pages.set(name, (page = load(lazy, pageAhead(owner, Number(key)))));
    return page;
  }
  lazyOfGetter.set(get, lazy);
  Object.defineProperty(owner, key, { get, set, enumerable: true, configurable: true });
}

/** What the property stands for, if it is an array that is not in memory. */
export function lazyArrayAt(owner: object, key: string | number): LazyArray | undefined {
  const { get } = (Object.getOwnPropertyDescriptor(owner, key) ?? {}) as { get?: object };
  return get && lazyOfGetter.get(get);
}

/** A copy of plain data with each array, loaded or not, turned into something else. It loads none. */
export function mapArrays(
  value: unknown,
  convert: (array: ArrayBufferView | LazyArray) => unknown,
  copies = new Map<object, unknown>(),
): unknown {
  if (typeof value !== 'object' || value === null || value instanceof Map || value instanceof Set)
    return value;
  if (copies.has(value)) return copies.get(value);
  const copyOf = (key: string | number) => {
    const lazy = lazyArrayAt(value, key);
    return lazy ? convert(lazy) : mapArrays((value as Record<string, unknown>)[key], convert, copies);
  };
  let copy: unknown;
  if (ArrayBuffer.isView(value)) copy = convert(value);
  else if (Array.isArray(value)) copy = Array.from({ length: value.length }, (_, at) => copyOf(at));
  else copy = Object.fromEntries(Object.keys(value).map((key) => [key, copyOf(key)]));
  copies.set(value, copy);
  return copy;
}

type Visit<Value> = (value: Value, owner: Record<string, unknown>, key: string, ownerKey: string) => void;

/** Calls `visit` for each property, at any depth, whose value `isMarker` picks. It loads no array. */
export function forEachMarker<Marker>(
  root: unknown,
  isMarker: (value: object) => value is Marker & object,
  visit: Visit<Marker>,
): void {
  const seen = new Set<object>();
  function walk(owner: Record<string, unknown>, ownerKey: string): void {
    seen.add(owner);
    for (const key of Object.keys(owner)) {
      const value = lazyArrayAt(owner, key) ? null : owner[key];
      if (typeof value !== 'object' || value === null || seen.has(value)) continue;
      if (isMarker(value)) visit(value, owner, key, ownerKey);
      else if (!ArrayBuffer.isView(value)) walk(value as Record<string, unknown>, key);
    }
  }
  walk(root as Record<string, unknown>, '');
}

/** Each place in plain data that holds an array in memory. */
export function loadedArraysIn(root: object) {
  const places: { array: ArrayBufferView; owner: object; key: string; isPage: boolean }[] = [];
  forEachMarker<ArrayBufferView>(
    root,
    (value) => ArrayBuffer.isView(value),
    (array, owner, key, ownerKey) => places.push({ array, owner, key, isPage: ownerKey === PAGES }),
  );
  return places;
}

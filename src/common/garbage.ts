import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

const SHARED_BYTES_BETWEEN_COLLECTIONS = 1 << 27;

let sharedBytes = 0;
let collect: (() => void) | undefined;

/** For after a step that leaves much behind. V8 would keep it until memory runs short, and an idle thread for ever. */
export function collectGarbage(): void {
  if (!collect) setFlagsFromString('--expose-gc');
  (collect ??= runInNewContext('gc') as () => void)();
}

/** For shared memory that this thread holds briefly. V8 does not count it, and would never think it worth collecting. */
export function countSharedBytes(count: number): void {
  if ((sharedBytes += count) < SHARED_BYTES_BETWEEN_COLLECTIONS) return;
  sharedBytes = 0;
  collectGarbage();
}

import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

setFlagsFromString('--expose-gc');

/** For after a step that leaves much behind. V8 would keep it until memory runs short, and an idle thread for ever. */
export const collectGarbage = runInNewContext('gc') as () => void;

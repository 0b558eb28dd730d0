import { createRequire } from 'node:module';
import type * as Core from '@tensorflow/tfjs-core';
import { messageOf, UserError } from '../common/errors.js';
import { packageFile } from '../common/package-files.js';

export type Backend = 'native' | 'wasm';

export interface TensorFlow {
  tf: typeof Core;
  backend: Backend;
  /** Why the native backend is not in use, and how to mend that. Null when it is. */
  whyNotNative: string | null;
}

/** The part of tfjs-node's backend that runs any of libtensorflow's operations by name. */
interface NativeBackend {
  binding: { TF_ATTR_TYPE: number; TF_FLOAT: number; TF_INT32: number };
  executeSingleOutput(name: string, attributes: object[], inputs: unknown[]): Core.TensorInfo;
}

export const NATIVE_PACKAGE = '@tensorflow/tfjs-node';

/** Where `surprisal build-native` puts its copy, which is found before the one that npm installed. */
export const NATIVE_FOLDER = packageFile('node_modules/.native');

// The packages are CommonJS, and one is optional: `require` loads them on demand, with no types needed.
const require = createRequire(import.meta.url);

function loadNative(): typeof Core {
  process.env.TF_CPP_MIN_LOG_LEVEL ??= '3';
  // One thread and the plain kernels, so that the order of sums does not depend on the number of cores.
  process.env.TF_NUM_INTRAOP_THREADS = '1';
  process.env.TF_NUM_INTEROP_THREADS = '1';
  process.env.TF_ENABLE_ONEDNN_OPTS = '0';
  // oneDNN's matrix product keeps its stack in the heap, which a signal (a resized terminal, say) then corrupts.
  process.env.TENSORFLOW_USE_CUSTOM_CONTRACTION_KERNEL = '0';
  // tfjs-node calls these, which Node 22 deprecates and Node 24 lacks.
  Object.assign(require('node:util') as object, {
    isArray: Array.isArray,
    isNullOrUndefined: (value: unknown) => value === null || value === undefined,
  });
  const tf = require(require.resolve(NATIVE_PACKAGE, { paths: [NATIVE_FOLDER] })) as typeof Core;
  tf.registerKernel({
    kernelName: tf.SparseSegmentSum,
    backendName: 'tensorflow',
    kernelFunc: ({ inputs, backend }) => {
      const native = backend as NativeBackend;
      const { TF_ATTR_TYPE: type, TF_FLOAT, TF_INT32 } = native.binding;
      const attributes = [
        { name: 'T', type, value: TF_FLOAT },
        { name: 'Tidx', type, value: TF_INT32 },
        { name: 'Tsegmentids', type, value: TF_INT32 },
      ];
      const { data, indices, segmentIds } = inputs;
      return native.executeSingleOutput('SparseSegmentSum', attributes, [data, indices, segmentIds]);
    },
  });
  return tf;
}

function explain(error: unknown): string {
  const message = messageOf(error);
  const cause = message.startsWith(`Cannot find module '${NATIVE_PACKAGE}'`)
    ? `${NATIVE_PACKAGE} is not installed, as happens when npm cannot download libtensorflow`
    : message.includes('can not be found at path')
      ? `${NATIVE_PACKAGE} is installed without its binding`
      : `${NATIVE_PACKAGE} does not load (${message.split('\n')[0]})`;
  return `${cause}. Build it against your own libtensorflow with \`surprisal build-native DIR\`.`;
}

async function load(): Promise<TensorFlow> {
  const forced = process.env.SURPRISAL_BACKEND;
  if (forced && forced !== 'native' && forced !== 'wasm') {
    throw new UserError(`SURPRISAL_BACKEND must be native or wasm, not "${forced}".`);
  }
  const tf = require('@tensorflow/tfjs-core') as typeof Core;
  tf.enableProdMode();
  let whyNotNative = 'SURPRISAL_BACKEND is set to wasm.';
  if (forced !== 'wasm') {
    try {
      return { tf: loadNative(), backend: 'native', whyNotNative: null };
    } catch (cause) {
      whyNotNative = explain(cause);
      if (forced) {
        throw new UserError(`SURPRISAL_BACKEND is native, but ${whyNotNative}`, 'UNAVAILABLE', { cause });
      }
    }
  }
  require('@tensorflow/tfjs-backend-wasm');
  if (!(await tf.setBackend('wasm'))) throw new Error('The WASM backend of TensorFlow did not start.');
  return { tf, backend: 'wasm', whyNotNative };
}

let loading: Promise<TensorFlow> | undefined;

/** TensorFlow on its native backend, or on WASM where that is missing. It is loaded on first use. */
export const loadTensorFlow = (): Promise<TensorFlow> => (loading ??= load());

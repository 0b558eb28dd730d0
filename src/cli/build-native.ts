import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { Command } from 'commander';
import { UserError } from '../common/errors.js';
import { loadTensorFlow, NATIVE_FOLDER, NATIVE_PACKAGE } from '../model/tensorflow.js';
import { printResult } from './output.js';

const NEEDED_FILES = [
  'include/tensorflow/c/c_api.h',
  process.platform === 'darwin' ? 'lib/libtensorflow.2.dylib' : 'lib/libtensorflow.so',
];
const SHOWN_LINES = 25;

const remove = (folder: string) => rmSync(folder, { recursive: true, force: true });

function npm(step: string, args: string[], cwd: string, fix: string): void {
  console.error(`${step}…`);
  const { status, error, stderr } = spawnSync('npm', args, { cwd, encoding: 'utf8', maxBuffer: 2 ** 28 });
  if (status === 0) return;
  const cause = error?.message ?? stderr.trim().split('\n').slice(-SHOWN_LINES).join('\n');
  throw new UserError(`${step} failed. ${fix}\n${cause}`, 'UNAVAILABLE');
}

/** Builds in a folder of its own, so it needs nothing that npm may have dropped, and disturbs nothing. */
function build(library: string, folder: string): void {
  const core = createRequire(import.meta.url)('@tensorflow/tfjs-core/package.json') as { version: string };
  const wanted = `${NATIVE_PACKAGE}@${core.version}`;
  const install = ['install', '--prefix', folder, '--ignore-scripts', '--no-audit', '--no-fund', wanted];
  npm(`Fetching ${wanted}`, install, folder, 'Check that npm can reach its registry.');
  const source = join(folder, 'node_modules', NATIVE_PACKAGE);
  mkdirSync(join(source, 'deps'));
  for (const part of ['include', 'lib']) symlinkSync(join(library, part), join(source, 'deps', part));
  const needs = "It needs a C++ compiler, make, Python and Node's headers (see docs/model.md).";
  npm('Compiling the binding', ['run', 'build-addon-from-source'], source, needs);
}

export const buildNativeCommand = new Command('build-native')
  .argument('<dir>', 'the folder that holds its lib/ and include/; it must stay in place')
  .option('--json', 'print the result as JSON')
  .action(async (dir: string, options: { json?: boolean }) => {
    const library = resolve(dir);
    const missing = NEEDED_FILES.find((file) => !existsSync(join(library, file)));
    if (missing) {
      throw new UserError(
        `${library} has no ${missing}. Give the folder that holds libtensorflow's lib/ and include/.`,
      );
    }
    const staging = `${NATIVE_FOLDER}-unfinished`;
    remove(staging);
    mkdirSync(staging, { recursive: true });
    try {
      build(library, staging);
      remove(NATIVE_FOLDER);
      renameSync(staging, NATIVE_FOLDER);
    } finally {
      remove(staging);
    }
    delete process.env.SURPRISAL_BACKEND;
    const { backend, whyNotNative } = await loadTensorFlow();
    if (whyNotNative) {
      remove(NATIVE_FOLDER);
      throw new UserError(`The binding was compiled, but ${whyNotNative} Version 2.15 is known to work.`);
    }
    printResult(
      options,
      { backend, library },
      () => `Training now uses the native backend, from ${library}.`,
    );
  });

import { resolve } from 'node:path';
import envPaths from 'env-paths';

/** Where the managed database and unfinished downloads live. */
export const surprisalHome = (env: NodeJS.ProcessEnv = process.env): string =>
  resolve(env.SURPRISAL_HOME || envPaths('surprisal', { suffix: '' }).data);

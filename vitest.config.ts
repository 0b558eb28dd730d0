import { execFileSync } from 'node:child_process';
import { dirname, resolve, sep } from 'node:path';
import { defineConfig, type Plugin } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

// The tests run on the build, so it must be current however they are started.
execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build.ts'], {
  cwd: import.meta.dirname,
  stdio: 'inherit',
});

// These servers live for seconds, too briefly for Java's optimising compiler to earn its time.
process.env.JDK_JAVA_OPTIONS ??= '-XX:TieredStopAtLevel=1';

const LONGEST_FILES = /\/(crash|dashboard)\.test\.ts$/;

/** The longest files go first, or one core would wait for them at the end. */
class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const isLongest = ({ moduleId }: TestSpecification) => Number(LONGEST_FILES.test(moduleId));
    return (await super.sort(files)).sort((a, b) => isLongest(b) - isLongest(a));
  }
}

const [SOURCE, BUILT] = ['src', 'dist'].map((folder) => resolve(import.meta.dirname, folder) + sep);

/** Tests name the source and get its build. So they test what users run, and no thread or process compiles it again. */
const builtProduct: Plugin = {
  name: 'built-product',
  enforce: 'pre',
  resolveId(specifier, importer) {
    const path = importer && specifier.startsWith('.') ? resolve(dirname(importer), specifier) : '';
    return path.startsWith(SOURCE) && !path.startsWith(`${SOURCE}dashboard`)
      ? path.replace(SOURCE, BUILT)
      : null;
  },
};

export default defineConfig({
  plugins: [builtProduct],
  // Left alone, Vite would load graphql's ES build beside the CommonJS one that its libraries use.
  resolve: { alias: [{ find: /^graphql$/, replacement: 'graphql/index.js' }] },
  test: {
    server: { deps: { external: [/\/dist\//] } },
    testTimeout: 180_000,
    hookTimeout: 300_000,
    maxWorkers: 2,
    // Loading the product again for each file would take a third of the time.
    isolate: false,
    setupFiles: 'test/support/each-file.ts',
    sequence: { sequencer: LongestFirst },
    projects: [
      {
        extends: true,
        test: {
          name: 'alone',
          include: ['test/**/*.test.ts'],
          exclude: ['test/database/**'],
        },
      },
      {
        extends: true,
        test: {
          name: 'database',
          include: ['test/database/*.test.ts'],
          globalSetup: 'test/database/neo4j.ts',
        },
      },
    ],
  },
});

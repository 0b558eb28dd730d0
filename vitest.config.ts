import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

// These servers live for seconds, too briefly for Java's optimising compiler to earn its time.
process.env.JDK_JAVA_OPTIONS ??= '-XX:TieredStopAtLevel=1';

/** The longest file goes first, or one core would wait for it at the end. */
class CrashTestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const isLongest = ({ moduleId }: TestSpecification) => Number(moduleId.endsWith('crash.test.ts'));
    return (await super.sort(files)).sort((a, b) => isLongest(b) - isLongest(a));
  }
}

export default defineConfig({
  // Left alone, Vite would load graphql's ES build beside the CommonJS one that its libraries use.
  resolve: { alias: [{ find: /^graphql$/, replacement: 'graphql/index.js' }] },
  test: {
    // Child processes inherit this, and so run from the TypeScript source.
    execArgv: ['--import', 'tsx'],
    testTimeout: 180_000,
    hookTimeout: 300_000,
    maxWorkers: 2,
    sequence: { sequencer: CrashTestFirst },
    projects: [
      {
        extends: true,
        test: {
          name: 'alone',
          include: ['test/**/*.test.ts'],
          exclude: ['test/database/**'],
          // Loading the source again for each file would take a third of the time.
          isolate: false,
          setupFiles: 'test/support/each-file.ts',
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

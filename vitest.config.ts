import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // Child processes and workers inherit this, and so run from the TypeScript source.
    execArgv: ['--import', 'tsx'],
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});

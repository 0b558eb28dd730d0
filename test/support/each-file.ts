// Runs before each test file, since they share a process.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, vi } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'surprisal-test-file-'));
process.env.SURPRISAL_TEST_FOLDER = folder;

afterAll(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
  rmSync(folder, { recursive: true });
});

import { execFileSync } from 'node:child_process';
import { chmodSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';

await import('./generate-resolver-types.js');
rmSync('dist', { recursive: true, force: true });
// Types are checked by `npm run typecheck`, which would only slow down an install.
execFileSync(process.execPath, [createRequire(import.meta.url).resolve('typescript/bin/tsc'), '--noCheck'], {
  stdio: 'inherit',
});
chmodSync('dist/cli/main.js', 0o755);
await import('./build-dashboard.js');

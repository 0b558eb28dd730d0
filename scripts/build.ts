// npm runs this before every `npx surprisal` in a checkout, so it does nothing while the build is current.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const STAMP = 'dist/.sources';

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile() && !path.startsWith(join('src', 'api', 'generated')));

const hash = createHash('sha256');
for (const path of [
  'package.json',
  'tsconfig.json',
  'schema.graphql',
  ...['src', 'examples', 'scripts'].flatMap(filesIn).sort(),
]) {
  hash.update(path).update(readFileSync(path));
}
const sources = hash.digest('hex');

if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== sources) {
  await import('./generate-resolver-types.js');
  rmSync('dist', { recursive: true, force: true });
  // Types are checked by `npm run typecheck`, which would only slow down an install.
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  execFileSync(process.execPath, [tsc, '--noCheck'], { stdio: 'inherit' });
  chmodSync('dist/cli/main.js', 0o755);
  await import('./build-dashboard.js');
  writeFileSync(STAMP, sources);
}

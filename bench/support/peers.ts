import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Peers are installed once, outside the project, so that they never become its dependencies. */
function installed(name: string, install: (folder: string) => void): string {
  const folder = join(tmpdir(), 'surprisal-peers', name);
  const mark = join(folder, 'installed');
  if (!existsSync(mark)) {
    mkdirSync(folder, { recursive: true });
    install(folder);
    writeFileSync(mark, '');
  }
  return folder;
}

/** The path of a Python that has these PyPI packages. */
export function pythonPeer(name: string, requirements: string[]): string {
  const folder = installed(name, (venv) => {
    execFileSync('python3', ['-m', 'venv', venv], { stdio: 'inherit' });
    execFileSync(join(venv, 'bin/pip'), ['install', '--quiet', ...requirements], { stdio: 'inherit' });
  });
  return join(folder, 'bin/python');
}

/** The path of a folder that has these npm packages. */
export const nodePeer = (name: string, packages: string[]): string =>
  installed(name, (folder) => {
    execFileSync('npm', ['install', '--silent', '--prefix', folder, ...packages], { stdio: 'inherit' });
  });

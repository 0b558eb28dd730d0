import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';

/** Starts the built command. `finished` has what it printed. */
export function launch(args: string[], env: NodeJS.ProcessEnv) {
  const child = spawn(process.execPath, ['dist/cli/main.js', ...args], { env });
  const finished = Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]).then(
    ([stdout, stderr, [code]]) => ({ stdout, stderr, code }),
  );
  return { child, finished };
}

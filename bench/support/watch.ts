// Runs the built command, and watches its memory and the disk from outside. It reads /proc, so it needs Linux.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statfsSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';

const EVERY_MS = 250;

function fileOrNothing(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    // The process has ended meanwhile.
    return '';
  }
}

/** The resident memory of a process and all that it started, Neo4j's Java aside. */
export function bytesOfTree(pid: number): number {
  const status = fileOrNothing(`/proc/${pid}/status`);
  if (!status || /^Name:\s+java/.test(status)) return 0;
  const children = fileOrNothing(`/proc/${pid}/task/${pid}/children`).split(' ').filter(Boolean);
  return children.reduce(
    (sum, child) => sum + bytesOfTree(Number(child)),
    1024 * Number(/VmRSS:\s+(\d+)/.exec(status)?.[1] ?? 0),
  );
}

export function usedBytes(folder: string): number {
  const { blocks, bfree, bsize } = statfsSync(folder);
  return (blocks - bfree) * bsize;
}

export const gigabytes = (bytes: number): number => +(bytes / 1e9).toFixed(2);

/** Returns the function that stops watching, and gives the time and the peaks. */
export function watch(child: ChildProcess, folder: string) {
  const start = performance.now();
  let [memory, disk] = [0, 0];
  const timer = setInterval(() => {
    memory = Math.max(memory, bytesOfTree(Number(child.pid)));
    disk = Math.max(disk, usedBytes(folder));
  }, EVERY_MS);
  return () => {
    clearInterval(timer);
    return {
      seconds: +((performance.now() - start) / 1000).toFixed(1),
      GB: gigabytes(memory),
      peakDisk: disk,
    };
  };
}

/** Runs one command to its end. With `--steps`, it prints each step with its time and the memory then. */
export async function watchedCommand(cli: string, env: NodeJS.ProcessEnv, ...args: string[]) {
  const child = spawn(process.execPath, [cli, ...args], { env });
  const stop = watch(child, env.SURPRISAL_HOME ?? '.');
  const start = performance.now();
  const errors: string[] = [];
  createInterface(child.stderr).on('line', (line) => {
    errors.push(line);
    if (!process.argv.includes('--steps')) return;
    const seconds = ((performance.now() - start) / 1000).toFixed(1).padStart(8);
    console.log(`${seconds} s ${gigabytes(bytesOfTree(Number(child.pid))).toFixed(2)} GB  ${line}`);
  });
  const [stdout, [code]] = await Promise.all([text(child.stdout), once(child, 'close')]);
  const figures = stop();
  if (code !== 0) throw new Error(errors.join('\n'));
  return { ...figures, stdout };
}

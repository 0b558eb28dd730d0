import { fork, type ChildProcess } from 'node:child_process';
import { extname } from 'node:path';
import { UserError } from '../common/errors.js';
import type { FitAnswer, FitCall } from './fit-child.js';
import type { Fitter } from './fitter.js';
import type { Backend } from './tensorflow.js';
import type { Parameters, YearTask } from './year-task.js';

/** glibc's caches of small blocks pin the gaps between TensorFlow's aligned ones, which doubles peak memory. */
const ALLOCATOR = { GLIBC_TUNABLES: 'glibc.malloc.tcache_count=0:glibc.malloc.mxfast=0' };

/** Fits in a process of its own, which gives its memory back when it is closed. One call at a time. */
export class ChildFitter implements Fitter {
  private readonly child: ChildProcess;
  private failure: Error | undefined;
  private waiting: { resolve: (value: unknown) => void; reject: (error: Error) => void } | undefined;

  constructor() {
    const script = new URL(`fit-child${extname(import.meta.url)}`, import.meta.url);
    this.child = fork(script, { serialization: 'advanced', env: { ...ALLOCATOR, ...process.env } });
    const fail = (cause: string) => {
      const message = `Fitting was stopped (${cause}). If memory ran out, free some or use fewer dimensions.`;
      this.failure ??= new UserError(message, 'UNAVAILABLE');
      this.waiting?.reject(this.failure);
    };
    this.child.on('error', ({ message }) => fail(message));
    this.child.on('close', (code, signal) => fail(signal ?? `exit code ${code}`));
    this.child.on('message', (answer: FitAnswer) => {
      if ('value' in answer) this.waiting?.resolve(answer.value);
      else
        this.waiting?.reject(
          answer.code ? new UserError(answer.message, answer.code) : new Error(answer.message),
        );
    });
  }

  backend = () => this.call<Backend>({ method: 'backend' });

  peakMemoryBytes = () => this.call<number>({ method: 'peakMemoryBytes' });

  async fit(task: YearTask): Promise<Parameters> {
    const { theta, salience } = await this.call<Parameters>({ method: 'fit', task });
    // The arrays of a message are views of one buffer, which they would keep alive.
    return { theta: theta.slice(), salience: salience.slice() };
  }

  close(): void {
    this.child.kill();
  }

  private call<Value>(call: FitCall): Promise<Value> {
    return new Promise((resolve, reject) => {
      if (this.failure) return reject(this.failure);
      this.waiting = { resolve: (value) => resolve(value as Value), reject };
      this.child.send(call);
    });
  }
}

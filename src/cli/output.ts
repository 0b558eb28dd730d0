import { Presets, SingleBar } from 'cli-progress';
import type { Progress } from '../common/progress.js';

const ESTIMATE_AFTER_MS = 3000;
const LOG_EVERY_MS = 30_000;

const timeLeft = (ms: number) =>
  `about ${ms < 90_000 ? `${Math.ceil(ms / 1000)} s` : `${Math.round(ms / 60_000)} min`} left`;

let endStep = (): void => undefined;

/** Shows progress on standard error: a bar on a terminal, and otherwise a line for each step, and more in a long one. */
export function progressBar(): Progress {
  let currentStep: string | undefined;
  let [startedAt, toldAt] = [0, 0];
  const bar = new SingleBar(
    { format: '{step} {bar} {percentage}% {left}', barsize: 30, clearOnComplete: true, linewrap: true },
    Presets.shades_classic,
  );
  endStep = () => {
    bar.stop();
    currentStep = undefined;
  };
  return (step, done, total) => {
    if (step !== currentStep) {
      endStep();
      currentStep = step;
      startedAt = toldAt = performance.now();
      if (process.stderr.isTTY) bar.start(total, done, { step, left: '' });
      else console.error(`${step}…`);
    }
    bar.setTotal(total);
    const now = performance.now();
    const left =
      done > 0 && now - startedAt > ESTIMATE_AFTER_MS
        ? timeLeft(((now - startedAt) * (total - done)) / done)
        : '';
    bar.update(done, { left });
    if (process.stderr.isTTY || !left || now - toldAt < LOG_EVERY_MS) return;
    toldAt = now;
    console.error(`${step}: ${Math.floor((100 * done) / total)}%, ${left}`);
  };
}

/** Clears the bar, so that a message starts on a clean line. */
export const endProgress = (): void => endStep();

/** Titles and names come from files, and must not be able to drive the terminal. */
export const printable = (text: string): string => text.replace(/(?![\n\t])\p{Cc}/gu, ' ');

export function warn(text: string): void {
  endProgress();
  console.error(`warning: ${printable(text)}`);
}

/** Prints a command's result, for programs with `--json` and otherwise for people. */
export function printResult<Value>(
  options: { json?: boolean },
  value: Value,
  toText: (value: Value) => string,
): void {
  endProgress();
  console.log(options.json ? JSON.stringify(value, null, 2) : printable(toText(value)));
}

/** Lines of aligned columns: the first to the left, the others to the right. */
export function textTable(rows: (string | number | null)[][]): string {
  const cells = rows.map((row) => row.map((cell) => String(cell ?? '–')));
  const widths = cells[0].map((_, column) => Math.max(...cells.map((row) => row[column].length)));
  const pad = (cell: string, column: number) => cell[column === 0 ? 'padEnd' : 'padStart'](widths[column]);
  return cells.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}

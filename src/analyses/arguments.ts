import { UserError } from '../common/errors.js';
import { formatCount } from '../common/format.js';
import { measuresIn, type Measure } from '../measures/measure.js';
import type { CorpusView } from './model/view.js';

const LONGEST_LIST = 1000;

export function inRange(name: string, value: number, least: number, most: number): number {
  if (value >= least && value <= most) return value;
  throw new UserError(
    `\`${name}\` must be from ${formatCount(least)} to ${formatCount(most)}, not ${value}.`,
  );
}

/** How many items a list may be asked for. */
export const listSize = (first: number): number => inRange('first', first, 0, LONGEST_LIST);

export function distinctMeasures(measures: Measure[]): Measure[] {
  if (measures.length > 0 && new Set(measures).size === measures.length) return measures;
  throw new UserError('Give one or more `measures`, each once.');
}

/** Refuses a measure that training did not compute. */
export function requireComputed({ model }: CorpusView, measures: readonly string[]): Measure[] {
  const computed: string[] = measuresIn(model?.measures ?? {});
  const missing = measures.find((measure) => !computed.includes(measure));
  if (!model || missing === undefined) return measures as Measure[];
  throw new UserError(
    `This corpus has no scores for "${missing}". It has ${computed.join(', ')}. ` +
      'Add rival measures with `surprisal train --with`.',
  );
}

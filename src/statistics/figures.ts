import { orNull } from '../common/or-null.js';

/** Figures as a result gives them: null where the arithmetic had too little to go on, and ended in NaN or an infinity. */
export function figures<Name extends string>(values: Record<Name, number>): Record<Name, number | null> {
  const result: Record<string, number | null> = {};
  for (const name in values) result[name] = orNull(values[name]);
  return result;
}

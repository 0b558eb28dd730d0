/** Typed columns and arithmetic mark a missing number with NaN. Whatever leaves them says so by its type instead. */
export const orNull = (value: number): number | null => (Number.isFinite(value) ? value : null);

/** Columns mark a missing number with NaN, which neither GraphQL nor JSON can carry. */
export const orNull = (value: number): number | null => (Number.isFinite(value) ? value : null);

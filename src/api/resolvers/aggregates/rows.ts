/** Analyses mark a figure that cannot be had with NaN or an infinity, which GraphQL cannot carry. */
export function withNulls<Row extends object>(row: Row): Row {
  for (const field in row) {
    if (typeof row[field] === 'number' && !Number.isFinite(row[field])) (row[field] as unknown) = null;
  }
  return row;
}

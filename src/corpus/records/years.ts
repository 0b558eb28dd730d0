const EARLIEST_YEAR = 1000;
/** Journals date issues a little ahead. A year beyond that is a slip, and would stretch the model over empty years. */
const LATEST_YEAR = new Date().getFullYear() + 5;

export const IMPLAUSIBLE_YEAR = `its year is not between ${EARLIEST_YEAR} and ${LATEST_YEAR}: correct it`;

export const isYear = (year: number | undefined): year is number =>
  year !== undefined && Number.isInteger(year) && year >= EARLIEST_YEAR && year <= LATEST_YEAR;

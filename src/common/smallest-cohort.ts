/** A rank or a mean among fewer values than this says too little. */
export const SMALLEST_COHORT = 20;

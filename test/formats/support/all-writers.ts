import { MORE_WRITERS } from './more-writers.js';
import { WRITERS } from './writers.js';

export const ALL_WRITERS = { ...WRITERS, ...MORE_WRITERS };

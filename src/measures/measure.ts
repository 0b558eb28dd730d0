import { CORE_MEASURES, type CoreMeasure } from './score.js';

/** The measures that are computed at training and stored. Each comes from an entry of `rivals/index.ts`. */
export const RIVAL_MEASURES = [
  'UZZI',
  'UZZI_MEDIAN',
  'WANG',
  'WANG_REUSED',
  'KIM',
  'KIM_MEDIAN',
  'LEE',
  'FOSTER_CONTENT',
  'FOSTER_CONTEXT',
  'TRANSFORMER_CONTENT',
  'TRANSFORMER_CONTEXT',
  'TRANSFORMER_CONTENT_RATE',
  'TRANSFORMER_CONTEXT_RATE',
  'NEW_PHRASES',
  'NEW_PHRASE_PAIRS',
  'NEW_PHRASES_REUSED',
] as const;
export type RivalMeasure = (typeof RIVAL_MEASURES)[number];

/** By their names in the schema. */
export const MEASURES = [...CORE_MEASURES, ...RIVAL_MEASURES] as const;
export type Measure = (typeof MEASURES)[number];

/** Their scores draw on the years after a paper's own, in which its influence already shows. */
export const KNOWING_THE_FUTURE: readonly Measure[] = ['WANG_REUSED', 'NEW_PHRASES_REUSED'];

export const isCoreMeasure = (measure: Measure): measure is CoreMeasure =>
  (CORE_MEASURES as readonly Measure[]).includes(measure);

/** The measures that have an entry, in the order of `MEASURES`. */
export const measuresIn = (byMeasure: Partial<Record<Measure, unknown>>): Measure[] =>
  MEASURES.filter((measure) => measure in byMeasure);

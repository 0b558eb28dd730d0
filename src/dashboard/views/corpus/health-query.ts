import type { Measure } from '../../words.js';

export const HEALTH = `query Health($corpus: String!) {
  corpus(name: $corpus) {
    pendingPaperCount dataWarnings recentYears
    model { warnings }
    coverage { field share }
    strays: papers(filter: { isStray: true }, first: 0) { totalCount }
    measureHealth { measure share advice meanIntervalWidth years { year trust rankedCount surpriseAuc } }
  }
}`;

export type Trust = 'SOUND' | 'WEAK_MODEL' | 'FEW_PAPERS' | 'UNRANKED';

export interface MeasureHealth {
  measure: Measure;
  share: number;
  advice: string | null;
  meanIntervalWidth: number | null;
  years: { year: number; trust: Trust; rankedCount: number; surpriseAuc: number | null }[];
}

export interface Health {
  pendingPaperCount: number | null;
  dataWarnings: string[];
  recentYears: number[];
  model: { warnings: string[] } | null;
  coverage: { field: string; share: number }[];
  strays: { totalCount: number };
  measureHealth: MeasureHealth[];
}

import { randomNormal } from 'd3-random';
import type { Random } from '../../common/random.js';
import { oneOf } from './draws.js';
import { FIRST_YEAR, YEAR_COUNT } from './landscape.js';

export interface Appeal {
  year: number;
  /** How much more its document type is cited than an article. */
  typeFactor: number;
  referenceCount: number;
  authorCount: number;
  /** The share of the paper that comes from other fields. */
  mixing: number;
}

const EXPERT_TAGS = ['new-finding', 'technical-advance', 'confirmation', 'controversial'];
const UNKNOWN_COUNT_SHARE = 0.01;

/** Citations and labels. Luck matters most, and mixing fields a little: that link is built in, not found. */
export function receptionOf(random: Random, appeal: Appeal): { citationCount?: number; labels: string[] } {
  const merit = 1.1 * randomNormal.source(random)()() + 1.2 * appeal.mixing;
  const maturity = 1 - Math.exp(-(FIRST_YEAR + YEAR_COUNT - appeal.year) / 6);
  const size = Math.sqrt((appeal.referenceCount + 1) / 20) * appeal.authorCount ** 0.15;
  const citationCount = Math.floor(12 * Math.exp(merit) * maturity * size * appeal.typeFactor);

  const labels = [];
  if (merit > 2.5 && random() < 0.5) labels.push('prize');
  if (merit > 1 && random() < 0.15) labels.push(oneOf(random, EXPERT_TAGS));
  return random() < UNKNOWN_COUNT_SHARE ? { labels } : { citationCount, labels };
}

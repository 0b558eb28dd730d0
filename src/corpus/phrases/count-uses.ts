import { NONE } from '../columns/lists.js';
import { isChosen, isFamiliar, isFeatured, type TextReading } from './read-text.js';
import type { UsageBuilder } from './usage.js';

/** Counts one paper for its keywords, of which its hyperedge holds `kept`, and for the phrases of its text. */
export function countUses(
  usage: UsageBuilder,
  keywords: Set<number>,
  kept: Set<number>,
  reading: TextReading,
): void {
  for (const keyword of keywords) usage.addUse(keyword, true, true, kept.has(keyword));
  for (const it of reading.phrases) {
    const counts = it.phrase !== NONE && (isFamiliar(it) || isFeatured(it));
    if (counts && !keywords.has(it.phrase)) usage.addUse(it.phrase, false, isFeatured(it), isChosen(it));
  }
}

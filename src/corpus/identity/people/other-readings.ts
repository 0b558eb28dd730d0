import { PARTICLE, type NameParts } from '../../records/names.js';

/** Ways in which the same person may be printed under another family name or first initial. */
export function otherReadings({ family, given, suffix }: NameParts): NameParts[] {
  const readings: NameParts[] = [];
  if (family.includes(' ')) {
    const halves = family.split(' ').filter((word) => word.length > 2 && !PARTICLE.test(word));
    readings.push(...halves.map((half) => ({ family: half, given, suffix })));
  }
  // Some go by their middle name.
  if (given.length > 1 && given[1].length > 2) readings.push({ family, given: given.slice(1), suffix });
  if (given.length === 1 && given[0].length > 1) readings.push({ family: given[0], given: [family], suffix });
  return readings;
}

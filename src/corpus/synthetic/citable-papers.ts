import type { Random } from '../../common/random.js';
import type { PaperRecord, Reference } from '../records/record.js';
import { oneOf } from './draws.js';
import { FIRST_YEAR, YEAR_COUNT } from './landscape.js';
import { referenceYear } from './literature.js';

interface Citable {
  id: string;
  year: number;
  /** So that the corpus never cites a paper more often than its citation count says. */
  citationsLeft: number;
}

/** This bounds the memory. */
const MOST_A_YEAR = 10_000;
/** Papers of the same journal that may take a citation away, by being better known. That gives the long tail. */
const RIVALS = 4;

/** Turns a reference to a journal into one to a paper that appeared there, the much cited ones most often. */
export class CitablePapers {
  /** For each venue, its papers of each year. */
  private readonly volumes = new Map<string | undefined, (Citable[] | undefined)[]>();
  private readonly countOfYear = new Int32Array(YEAR_COUNT);

  add({ id, year, venue, citationCount }: PaperRecord): void {
    if (!citationCount || ++this.countOfYear[year - FIRST_YEAR] > MOST_A_YEAR) return;
    const volumes = this.volumes.get(venue?.name) ?? Array.from({ length: YEAR_COUNT }, () => undefined);
    (volumes[year - FIRST_YEAR] ??= []).push({ id, year, citationsLeft: citationCount });
    this.volumes.set(venue?.name, volumes);
  }

  link(random: Random, citingYear: number, references: Reference[]): Reference[] {
    const chosen: Citable[] = [];
    return references.map((reference) => {
      const { context, year = 0 } = reference;
      const volumes = year < FIRST_YEAR ? undefined : this.volumes.get(context?.name);
      const volume = volumes?.[year - FIRST_YEAR];
      if (!volume) return reference;
      let cited = oneOf(random, volume);
      for (let tries = 0; tries < RIVALS; tries++) {
        const rivals = volumes[Math.max(0, referenceYear(random, citingYear) - FIRST_YEAR)];
        const rival = rivals ? oneOf(random, rivals) : cited;
        if (rival.citationsLeft > cited.citationsLeft && !chosen.includes(rival)) cited = rival;
      }
      if (cited.citationsLeft === 0 || chosen.includes(cited)) return reference;
      cited.citationsLeft--;
      chosen.push(cited);
      return { id: cited.id, context, year: cited.year };
    });
  }
}

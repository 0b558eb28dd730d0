import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../src/common/random.js';
import { completeYearsOf, misdatedPapers } from '../../src/corpus/quality/complete-years.js';

const dated = (counts: Record<number, number>) => ({
  years: Int32Array.from(Object.entries(counts).flatMap(([year, count]) => Array(count).fill(Number(year)))),
});

const STEADY = { 2018: 300, 2019: 320, 2020: 310, 2021: 330 };

describe('complete years', () => {
  it.each([
    ['a steady corpus', STEADY, [2018, 2021, 2021]],
    ['a partial last year', { ...STEADY, 2022: 120 }, [2018, 2022, 2021]],
    ['a trickle of early issues', { ...STEADY, 2022: 4, 2023: 2, 2024: 2, 2025: 2 }, [2018, 2025, 2021]],
    ['a shrinking field', { 2018: 400, 2019: 340, 2020: 290, 2021: 245, 2022: 210 }, [2018, 2022, 2022]],
    ['two years sampled far apart', { 2000: 300, 2010: 250 }, [2000, 2010, 2010]],
    ['a field that starts slowly', { 1990: 1, 2005: 2, ...STEADY }, [1990, 2021, 2021]],
    ['slips at both ends', { 1021: 1, ...STEADY, 2030: 1, 2031: 2, 2032: 1 }, [2018, 2021, 2021]],
    ['a tiny corpus', { 2001: 3, 2002: 2, 2003: 1 }, [2001, 2003, 2003]],
    ['no papers', {}, [NaN, NaN, NaN]],
  ])('of %s', (_, counts, [firstYear, lastYear, lastCompleteYear]) => {
    expect(completeYearsOf(dated(counts))).toEqual({ firstYear, lastYear, lastCompleteYear });
  });

  it('names the misdated papers', () => {
    expect(misdatedPapers(dated({ 1021: 1, ...STEADY, 2032: 2 }))).toEqual([0, 1261, 1262]);
    expect(misdatedPapers(dated({ ...STEADY, 2022: 1 }))).toEqual([]);
  });

  it('never lets one later record move the last complete year', () => {
    const random = seededRandom(1, 'complete years');
    for (let round = 0; round < 200; round++) {
      const counts = Object.fromEntries(
        [0, 1, 2, 3, 4].map((at) => [2015 + at, 20 + Math.floor(random() * 200)]),
      );
      const slip = { [2020 + Math.floor(random() * 12)]: 1 };
      expect(completeYearsOf(dated({ ...counts, ...slip })).lastCompleteYear).toBe(
        completeYearsOf(dated(counts)).lastCompleteYear,
      );
    }
  });
});

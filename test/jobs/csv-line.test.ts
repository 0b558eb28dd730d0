import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { csvLine } from '../../src/common/csv-line.js';

it('writes missing values, numbers and formulas as a spreadsheet must get them', () => {
  expect(csvLine([null, undefined, -0.25, 1e21, false, '=1+1', '＝2', 'say "a, b"'])).toBe(
    `,,-0.25,1e+21,false,'=1+1,'＝2,"say ""a, b"""\n`,
  );
});

it('writes any text and number so that a CSV parser reads them back', () => {
  const text = fc
    .string({ unit: fc.constantFrom('a', 'é', ' ', ',', '"', '\n', '\r') })
    .map((rest) => `a${rest}`);
  fc.assert(
    fc.property(text, fc.double({ noNaN: true }), text, (first, number, last) => {
      const [cells, ...more] = parse(csvLine([first, number, last]));
      expect([cells[0], Number(cells[1]) + 0, cells[2], more]).toEqual([first, number + 0, last, []]);
    }),
    { seed: 1 },
  );
});

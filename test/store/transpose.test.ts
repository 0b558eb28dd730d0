import fc from 'fast-check';
import { expect, it } from 'vitest';
import { transpose } from '../../src/store/blocks/transpose.js';

it('reads a table of bytes of any shape column by column', () => {
  const side = fc.integer({ min: 1, max: 13 });
  fc.assert(
    fc.property(side, side, fc.uint8Array({ minLength: 170, maxLength: 170 }), (rows, columns, bytes) => {
      const source = Buffer.from(bytes).subarray(1, 1 + rows * columns);
      const expected = [...source].map((_, at) => source[(at % rows) * columns + Math.floor(at / rows)]);
      expect([...transpose(source, rows, Buffer.alloc(source.length))]).toEqual(expected);
    }),
    { seed: 1 },
  );
});

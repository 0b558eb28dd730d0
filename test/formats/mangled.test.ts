import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { describe, expect, test } from 'vitest';
import { UserError } from '../../src/common/errors.js';
import { ALL_WRITERS } from './support/all-writers.js';
import { plainCorpus } from './support/corpus.js';
import { lines, read } from './support/read.js';

const papers = plainCorpus(6);
const samples = Object.entries(ALL_WRITERS).flatMap(([format, write]) =>
  Object.entries(write(papers)).map(([name, content]) => ({
    name: `${format}: ${name}`,
    bytes: Buffer.from(content),
  })),
);
const columnData = [
  { name: 'id', data: ['a', 'b'] },
  { name: 'year', data: [2001, 2002] },
];
samples.push(
  { name: 'gzip', bytes: gzipSync(samples[0].bytes) },
  { name: 'zip', bytes: Buffer.from(zipSync({ papers: samples[0].bytes })) },
  { name: 'Parquet', bytes: Buffer.from(parquetWriteBuffer({ columnData })) },
  { name: 'MeSH trees', bytes: Buffer.from(lines('Fever;C23.888', 'Cats;B01.050')) },
);

/** What was read, or null after a refusal that names the file. */
const attempt = (bytes: Buffer) =>
  read(bytes).catch((error: Error) => {
    if (!(error instanceof UserError)) throw error;
    expect(error.message).toMatch(/data\b/);
    return null;
  });

const RUNS = { seed: 6, numRuns: 30 };

describe.each(samples)('$name', ({ name, bytes }) => {
  const position = fc.noBias(fc.nat(bytes.length - 1));

  test('when cut, is refused or gives only whole papers', async () => {
    const whole = await read(bytes);
    // Nothing shows that delimited text was cut inside its last cell, or MEDLINE text between two lines of its first record.
    const mayBeShort = /\.(csv|tsv|nbib)$/.test(name) ? 1 : 0;
    await fc.assert(
      fc.asyncProperty(position, async (length) => {
        const cut = (await attempt(bytes.subarray(0, length)))?.papers ?? [];
        const sure = Math.max(0, cut.length - mayBeShort);
        expect(cut.slice(0, sure)).toEqual(whole.papers.slice(0, sure));
        if (cut.length > 1) expect(cut.at(-1)?.concepts).toEqual(whole.papers[cut.length - 1].concepts);
      }),
      RUNS,
    );
  });

  test('when mangled, is refused or accounts for every record', async () => {
    const insert = fc.oneof(
      fc.constantFrom(
        '"',
        '\n',
        '\r',
        '\t',
        ',',
        ';',
        '<',
        '>',
        '&',
        '{',
        '}',
        '[',
        ']',
        '\\',
        '\0',
        'null',
        'ER\n',
      ),
      fc.uint8Array({ maxLength: 3 }),
    );
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.tuple(position, fc.nat(20), insert), { minLength: 1, maxLength: 3 }),
        async (edits) => {
          const mangled = edits.reduce(
            (text, [at, removed, added]) =>
              Buffer.concat([text.subarray(0, at), Buffer.from(added), text.subarray(at + removed)]),
            bytes,
          );
          const result = await attempt(mangled);
          if (!result || result.papers.length === 0) return;
          expect(result.files).toMatchObject([{ records: result.papers.length + result.skips.length }]);
          for (const { id, year } of result.papers) expect(id !== '' && Number.isInteger(year)).toBe(true);
        },
      ),
      RUNS,
    );
  });
});

test.each([
  ['Web of Science', 'FN x\nVR 1.0\nPT J\nTI ', 'long\n   '],
  ['JSON', '{"id": "a", "title": "', 'long '],
  ['XML', '<PubmedArticleSet><PubmedArticle><Abstract>', 'long '],
  ['MEDLINE text', 'PMID- 1\nTI  - ', 'long '],
  ['a table', 'id,year,title\na,2001,"', 'long '],
])('an oversized record in %s is refused', async (_, start, filler) => {
  const megabyte = gzipSync(filler.padStart(1e6, 'x'));
  const file = Buffer.concat([gzipSync(start), ...Array(66).fill(megabyte)]);
  await expect(read(file)).rejects.toMatchObject({
    code: 'LIMIT_EXCEEDED',
    message: expect.stringMatching(/data:\d+: This record is longer/),
  });
});

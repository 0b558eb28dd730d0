import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readPaths } from '../../src/formats/read-paths.js';
import { folderOf, lines, read, readAt, Recorder } from './support/read.js';

const paper = (id: string) => lines(JSON.stringify({ id, year: 2001 }));

test('folders, gzip and zip are opened, and what is plainly no data is listed as ignored', async () => {
  const folder = folderOf({
    'README.txt': 'About these files',
    '.DS_Store': '\0',
    'a.txt': paper('a'),
    'deep/b.gz': gzipSync(paper('b')),
    'deep/c.zip': zipSync({
      'c/d.gz': gzipSync(paper('d')),
      '__MACOSX/c/._d.gz': strToU8('\0'),
      'inner.zip': zipSync({ e: strToU8(paper('e')) }),
    }),
  });
  const { papers, files } = await readAt(folder);
  expect(papers.map(({ id }) => id)).toEqual(['a', 'b', 'd', 'e']);
  expect(files).toEqual([
    { path: join(folder, 'README.txt'), ignored: 'is not a data file' },
    ...['a.txt', 'deep/b.gz', 'deep/c.zip/c/d.gz', 'deep/c.zip/inner.zip/e'].map((name) => ({
      path: join(folder, name),
      format: 'Surprisal JSON Lines',
      records: 1,
    })),
  ]);
});

test('progress counts the bytes on disk', async () => {
  const files = { a: gzipSync(paper('a')), b: Buffer.from(paper('b')) };
  const calls: number[][] = [];
  await readPaths([folderOf(files)], new Recorder(), {}, (_, done, total) => calls.push([done, total]));
  const total = files.a.length + files.b.length;
  expect([calls[0], calls.at(-1)]).toEqual([
    [files.a.length, total],
    [total, total],
  ]);
});

test('a missing path, and a folder with no papers, are refused', async () => {
  await expect(readAt(join(folderOf({}), 'gone'))).rejects.toThrow(/gone does not exist/);
  await expect(readAt(folderOf({}))).rejects.toThrow(/nothing to import/);
  await expect(readAt(folderOf({ 'b.txt': 'Dear Jane' }))).rejects.toThrow(
    /nothing to import.*b.txt does not look like papers/,
  );
});

test.each([
  ['an empty file', '', /is empty/],
  ['a cut gzip', gzipSync(paper('a')).subarray(0, -4), /cut short or damaged/],
  ['a cut zip', zipSync({ a: strToU8(paper('a')) }).subarray(0, -30), /cut short or damaged/],
  ['Latin-1', Buffer.from('id,year,title\n1,2001,café\n', 'latin1'), /not valid UTF-8.*Save it as UTF-8/],
  ['UTF-16 without its mark', Buffer.from('id,year\n', 'utf16le'), /byte order mark/],
  ['EndNote', '%0 Journal Article\n', /Export as RIS/],
  ['a web page', '<!DOCTYPE html><html>', /web page/],
  ['other XML', '<?xml version="1.0"?><article/>', /neither PubMed/],
  ['xls', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /Save it as xlsx/],
  ['other JSON', '{"name": "x", "size": 1}', /Its keys are: name, size/],
])('%s is refused with its cause', async (_, content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

test('characters and line ends that straddle two chunks are whole', async () => {
  const title = 'é😀'.repeat(3);
  const rows = Array.from({ length: 30_000 }, (_, at) => `J\t${title}\t2001\tWOS:${at}\r\n`);
  const { papers, skips } = await read(gzipSync(`PT\tTI\tPY\tUT\r\n${rows.join('')}J\t\t\tWOS:x\r\n`));
  expect(papers.filter((paper) => paper.title === title)).toHaveLength(rows.length);
  expect(skips).toEqual([expect.stringMatching(/^data:30002 no publication year/)]);
});

import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { silent } from '../../src/common/progress.js';
import { readPaths } from '../../src/formats/read-paths.js';
import { datasetOf } from '../support/datasets.js';
import { readAt } from './support/read.js';

const data = process.env.SURPRISAL_DATA ?? '';

/** For each folder, a mark that occurs once in each record. Counting it needs none of the readers' code. */
const MARKS: Record<string, RegExp> = {
  aps: /"articleType"/g,
  'medline-nbib': /^PMID-/gm,
  mesh: /<DescriptorRecord |;[A-Z]\d\d[\d.]*$/gm,
  openalex: /"referenced_works":/g,
  'openalex-csv': /^"https:\/\/openalex.org\/W/gm,
  patentsview: /^(?!patent_id)\w+\t/gm,
  'pubmed-xml': /<Pubmed(Book)?Article>|<\/PMID>(?=(\s*<PMID[^>]*>\d+<\/PMID>)*\s*<\/DeleteCitation>)/g,
  'scopus-csv': /,"?2-s2\.0-\d+"?\s*$/gm,
  'wos-plain': /^UT /gm,
  'wos-tab': /\tWOS:\w+/g,
};

const REFUSED: [RegExp, RegExp][] = [
  [/metaknowledge__medline_test/, /is cut short/],
  [/go-openalex__sources/, /entities other than works/],
  [/patentsview_schemas/, /lists a table's columns/],
];

function textOf(path: string) {
  const bytes = path.endsWith('.gz') ? gunzipSync(readFileSync(path)) : readFileSync(path);
  return bytes.toString(path.includes('utf16') ? 'utf16le' : 'utf8');
}

describe.skipIf(!data)('real files (skipped unless SURPRISAL_DATA is set)', () => {
  test.each(Object.keys(MARKS))(
    'every file in %s is read whole, or refused with its cause',
    async (format) => {
      const folder = join(data, 'formats', format);
      const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) =>
        join(folder, name),
      );
      expect(paths).not.toEqual([]);
      for (const path of paths.filter((path) => statSync(path).isFile())) {
        const cause = REFUSED.find(([name]) => name.test(path))?.[1];
        if (cause) {
          await expect(readAt(path)).rejects.toThrow(cause);
          continue;
        }
        const { files, skips } = await readAt(path);
        expect(files).toMatchObject([{ path, records: textOf(path).match(MARKS[format])?.length ?? 0 }]);
        // That file's second record is a stub with no date.
        expect(skips, path).toHaveLength(path.includes('BookArticleSet') ? 1 : 0);
      }
    },
  );

  test('openalex-synergy has 7,233 papers, nearly all with two concepts or more', async () => {
    const folder = join(data, 'corpora', 'openalex-synergy');
    const { years, concepts } = await datasetOf((intake) => readPaths([folder], intake, {}, silent));
    const { offsets } = concepts.ofPaper;
    expect(years).toHaveLength(7233);
    expect(years.filter((_, paper) => offsets[paper + 1] - offsets[paper] >= 2).length).toBeGreaterThan(7000);
  });
});

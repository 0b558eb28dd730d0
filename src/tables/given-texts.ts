import { recordOf } from '../common/record-of.js';
import type { PaperColumns } from '../corpus/given-papers.js';
import { IntColumn, invert } from '../corpus/columns/lists.js';
import { firstOfTable, StringTableBuilder } from '../corpus/columns/strings.js';
import { TextsBuilder, type PageKeeper } from '../corpus/columns/texts.js';
import { TEXT_COLUMNS } from '../corpus/records/paper-fields.js';
import type { Layout } from './given-lists.js';

const TEXTS = {
  ...TEXT_COLUMNS,
  citedIds: 'array_to_string(citedKeys, chr(10))',
} satisfies Partial<Record<keyof PaperColumns, string>>;

type TextName = keyof typeof TEXTS;
const TEXT_NAMES = Object.keys(TEXTS) as TextName[];

export async function givenTexts(
  { tables, start }: Layout,
  earlier: PaperColumns | undefined,
  keep: PageKeeper,
): Promise<Pick<PaperColumns, 'ids' | TextName>> {
  const ids = new StringTableBuilder(earlier && firstOfTable(earlier.ids, start));
  const texts = recordOf(TEXT_NAMES, (name) => new TextsBuilder(keep, earlier?.[name], start));
  const query = `SELECT id, ${Object.values(TEXTS).join(', ')} FROM papers ORDER BY paper`;
  for await (const [rows, id, ...columns] of tables.stream<[string, ...(string | null)[]]>(query)) {
    for (let row = 0; row < rows; row++) ids.add(id.getItem(row));
    TEXT_NAMES.forEach((name, at) => {
      for (let row = 0; row < rows; row++) texts[name].add(columns[at].getItem(row) ?? '');
    });
  }
  return { ids: ids.finish(), ...recordOf(TEXT_NAMES, (name) => texts[name].finish()) };
}

/** Every id, DOI and PMID, in order of first appearance, and the papers that each names. */
export async function givenKeys(
  { tables, start, end }: Layout,
  earlier: PaperColumns | undefined,
): Promise<Pick<PaperColumns, 'workKeys' | 'papersOfWorkKey'>> {
  const offsets = new Int32Array(end + 1);
  let kept: Int32Array = new Int32Array(0);
  if (earlier) {
    const keysOfPaper = invert(earlier.papersOfWorkKey, earlier.years.length);
    offsets.set(keysOfPaper.offsets.subarray(0, start + 1));
    kept = keysOfPaper.items.subarray(0, offsets[start]);
  }
  const keptCount = kept.reduce((count, key) => Math.max(count, key + 1), 0);
  const keys = new StringTableBuilder(earlier && firstOfTable(earlier.workKeys, keptCount));
  const items = new IntColumn(kept);
  const query = `SELECT DISTINCT paper, key FROM keys WHERE paper >= ${start} AND NOT isBare ORDER BY ALL`;
  for await (const [rows, paper, key] of tables.stream<[number, string]>(query)) {
    for (let row = 0; row < rows; row++) {
      items.push(keys.add(key.getItem(row)));
      offsets[paper.getItem(row) + 1] = items.length;
    }
  }
  return { workKeys: keys.finish(), papersOfWorkKey: invert({ offsets, items: items.finish() }, keys.count) };
}

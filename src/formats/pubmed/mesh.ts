import { eachLine, type Text } from '../input/text.js';
import { descendants, eachXmlRecord, textAt } from '../input/xml.js';
import type { Shape } from '../input/xml-element.js';
import type { Reading } from '../reading.js';
import { distinct } from '../values.js';

/** Diseases, chemicals and techniques. A branch is the letter of a tree number, never that of an id. */
const KEPT_BRANCH = /^[CDE]/;
const TREE_LINE = /^(.+);([A-Z]\d\d(?:\.\d+)*)$/;
/** These descriptors have no tree number, so the file of trees lacks them. */
const OUTSIDE_ALL_TREES = ['Female', 'Male'];

const DESCRIPTORS: Shape = {
  DescriptorRecord: {
    DescriptorUI: 'text',
    DescriptorName: { String: 'text' },
    TreeNumberList: { TreeNumber: 'text' },
  },
};

function restrict(descriptors: Iterable<[nameOrId: string, isKept: boolean]>, { sink }: Reading): void {
  sink.choice('MeSH branches', 'C, D, E');
  for (const [from, isKept] of descriptors)
    sink.rule({ kind: 'concept', from, to: isKept ? from : null, thesaurus: 'MeSH' });
}

export async function readMeshXml(text: Text, reading: Reading): Promise<void> {
  const isKept = new Map<string, boolean>();
  await eachXmlRecord(text, DESCRIPTORS, reading, (descriptor) => {
    reading.records++;
    const kept = descendants(descriptor, 'TreeNumberList', 'TreeNumber').some(({ text }) =>
      KEPT_BRANCH.test(text),
    );
    // PubMed XML names a descriptor by id, and MEDLINE text by name.
    const spellings = [textAt(descriptor, 'DescriptorUI'), textAt(descriptor, 'DescriptorName', 'String')];
    for (const spelling of distinct(spellings)) isKept.set(spelling, kept);
  });
  restrict(isKept, reading);
}

export const isMeshTrees = (head: string): boolean =>
  /^[^;\r\n]+;[A-Z]\d\d(\.\d+)*\s*[\r\n]/.test(head.trimStart());

export async function readMeshTrees(text: Text, reading: Reading): Promise<void> {
  const isKept = new Map(OUTSIDE_ALL_TREES.map((name) => [name, false]));
  await eachLine(text, reading, (line, number) => {
    if (!line.trim()) return;
    reading.line = number;
    reading.records++;
    const [, name, treeNumber] = TREE_LINE.exec(line.trim()) ?? [];
    if (!name || !treeNumber) throw reading.cutShort('this line does not read "name;tree number"');
    isKept.set(name, isKept.get(name) || KEPT_BRANCH.test(treeNumber));
  });
  restrict(isKept, reading);
}

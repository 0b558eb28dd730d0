// Hides the DOIs in a real corpus's references, and counts how many of their links author, year, volume and page recover.
import { silent } from '../src/common/progress.js';
import { listAt } from '../src/corpus/columns/lists.js';
import type { PaperRecord, Reference } from '../src/corpus/records/record.js';
import { textAt } from '../src/corpus/columns/texts.js';
import { readPaths } from '../src/formats/read-paths.js';
import { datasetOf } from '../test/support/datasets.js';
import { realDataPath } from './support/corpora.js';

/** The corpus with only the references that have a DOI, each changed by `change`. */
const linked = (name: string, change: (reference: Reference) => Reference) =>
  datasetOf((intake) => {
    const paper = (record: PaperRecord) =>
      intake.paper({ ...record, references: record.references?.filter(({ id }) => id).map(change) });
    return readPaths(
      [realDataPath('corpora', name)],
      Object.assign(Object.create(intake), { paper }),
      {},
      silent,
    );
  });

for (const name of process.argv.length > 2 ? process.argv.slice(2) : ['smart-city', 'archaeology']) {
  const byDoi = await linked(name, ({ id }) => ({ id }));
  const matched = await linked(name, (reference) => ({ ...reference, id: undefined }));
  const hasDoi = new Set(byDoi.years.map((_, paper) => (textAt(byDoi.dois, paper) ? paper : -1)));
  let [links, found, right] = [0, 0, 0];
  byDoi.years.forEach((_, paper) => {
    // A link to a paper whose record has no DOI cannot be checked.
    const [truth, guess] = [byDoi, matched].map(({ citedWorks }) =>
      listAt(citedWorks, paper).filter((work) => work >= 0 && hasDoi.has(work)),
    );
    links += truth.length;
    found += guess.length;
    right += guess.filter((work) => truth.includes(work)).length;
  });
  console.log(name, { links, recall: +(right / links).toFixed(4), precision: +(right / found).toFixed(4) });
}

import { recordOf } from '../../common/record-of.js';
import { findPapers, paperCount, type Dataset } from '../../corpus/dataset.js';
import type { PaperColumns } from '../../corpus/given-papers.js';
import { listAt, ListsBuilder, NONE } from '../../corpus/columns/lists.js';
import { stringAt } from '../../corpus/columns/strings.js';
import { keepInMemory, textAt, TextsBuilder, type Texts } from '../../corpus/columns/texts.js';
import { TEXT_COLUMN_NAMES } from '../../corpus/records/paper-fields.js';
import type { Dataset1 } from './version-1.js';

function textsFor(count: number, textOf: (paper: number) => string): Texts {
  const texts = new TextsBuilder(keepInMemory);
  for (let paper = 0; paper < count; paper++) texts.add(textOf(paper));
  return texts.finish();
}

/**
 * The same papers and nodes under the same numbers, so that the model still fits. Version 1 did not keep whom a paper
 * cites, so that is taken from `merged`, the corpus's records as they are merged today.
 */
export function upgradeDataset(stored: Dataset1, merged: PaperColumns): Dataset {
  const count = paperCount(stored);
  const mergedPaper = stored.years.map(
    (_, paper) => findPapers(merged, stringAt(stored.ids, paper)).at(0) ?? NONE,
  );
  const storedPaper = merged.years.map(() => NONE);
  for (let paper = count - 1; paper >= 0; paper--) storedPaper[mergedPaper[paper]] = paper;
  // The papers of an import that waits for training are outside the served corpus.
  let outside = merged.citedWorks.items.reduce((least, work) => Math.min(least, work), NONE);
  const workOfPaper = storedPaper.map((paper) => (paper === NONE ? --outside : paper));
  const citedWorks = new ListsBuilder();
  for (const paper of mergedPaper)
    citedWorks.addList(
      paper === NONE
        ? []
        : listAt(merged.citedWorks, paper).map((work) => (work < 0 ? work : workOfPaper[work])),
    );
  const paged = (column: 'titles' | 'dois' | 'pmids') =>
    textsFor(count, (paper) => stringAt(stored[column], paper));
  return {
    ...stored,
    ...recordOf(TEXT_COLUMN_NAMES, () => textsFor(count, () => '')),
    titles: paged('titles'),
    dois: paged('dois'),
    pmids: paged('pmids'),
    citedIds: textsFor(count, (paper) =>
      mergedPaper[paper] === NONE ? '' : textAt(merged.citedIds, mergedPaper[paper]),
    ),
    citedWorks: citedWorks.finish(),
    affiliations: { authorships: new Int32Array(0), institutions: new Int32Array(0) },
  };
}

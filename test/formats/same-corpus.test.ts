import { stringify } from 'csv-stringify/sync';
import { describe, expect, test } from 'vitest';
import type { Dataset } from '../../src/corpus/dataset.js';
import { listAt } from '../../src/corpus/columns/lists.js';
import { stringAt } from '../../src/corpus/columns/strings.js';
import { textAt } from '../../src/corpus/columns/texts.js';
import { HYPERGRAPHS, hypergraphOf } from '../../src/measures/hypergraphs.js';
import { embeddingsOf, knownRows } from '../../src/model/embeddings.js';
import { fitHypergraph } from '../../src/model/fit.js';
import { novelty } from '../../src/model/novelty.js';
import { fitSettings } from '../../src/model/settings.js';
import { namesOf } from '../support/datasets.js';
import { ALL_WRITERS } from './support/all-writers.js';
import { plainCorpus } from './support/corpus.js';
import { corpusOf, utf16 } from './support/read.js';
import { tableRows, workbook } from './support/writers.js';

const papers = plainCorpus(240);

const expected = papers.map(({ year, title, citations, journal, concepts, authors, cites }) => ({
  year,
  title,
  citations,
  journal,
  concepts,
  authors: authors.map(({ family, given }) => `${family}, ${given}`),
  contexts: [...new Set(cites.map((cited) => cited.journal))],
}));

const described = (dataset: Dataset) =>
  Array.from(dataset.years, (year, paper) => ({
    year,
    title: textAt(dataset.titles, paper),
    citations: dataset.citationCounts[paper],
    journal: stringAt(dataset.contexts.names, dataset.venues[paper]),
    // A patent's subclass holds a slash.
    concepts: namesOf(dataset.concepts, paper).map((name) => name.replace('/', '')),
    authors: namesOf(dataset.authors, paper),
    contexts: namesOf(dataset.contexts, paper),
  }));

async function lastYearScores(dataset: Dataset) {
  const scores = [];
  for (const kind of HYPERGRAPHS) {
    const hypergraph = hypergraphOf(dataset, kind);
    const { model } = await fitHypergraph(hypergraph, kind, fitSettings({ dimensions: 3 }));
    const embeddings = embeddingsOf(model, 2006);
    for (let paper = 200; embeddings && paper < papers.length; paper++) {
      scores.push(novelty(embeddings, knownRows(embeddings, listAt(hypergraph.edges, paper))));
    }
  }
  return scores;
}

describe('one corpus in every format', async () => {
  const scores = await lastYearScores(await corpusOf(ALL_WRITERS['JSON Lines'](papers)));

  test.each(Object.keys(ALL_WRITERS))('%s gives its papers and the same scores', async (format) => {
    const dataset = await corpusOf(ALL_WRITERS[format](papers));
    expect(described(dataset)).toEqual(expected);
    expect(new Set(scores).size).toBeGreaterThan(40);
    expect(await lastYearScores(dataset)).toEqual(scores);
  });
});

describe('one table, saved in other ways', () => {
  const [header, ...rows] = tableRows(papers);
  const withYears = (write: (year: unknown) => string) => [
    header,
    ...rows.map((row) => row.with(1, write(row[1]))),
  ];
  const variants = {
    semicolons: stringify([header, ...rows], { delimiter: ';' }),
    'UTF-16 with tabs': utf16(stringify([header, ...rows], { delimiter: '\t', record_delimiter: '\r\n' })),
    'bare carriage returns': stringify([header, ...rows], { record_delimiter: '\r' }),
    'a title row': `Our papers, by year\n\n${stringify([header, ...rows])}`,
    'a title row with a stray quote': `"Our" 5" papers\n"\n${stringify([header, ...rows])}`,
    'a title row in a workbook': workbook({
      Notes: [['About']],
      Papers: [['Our papers'], [], header, ...rows],
    }),
    'blank rows': stringify([header, ...rows.flatMap((row) => [row, [], ['', '', '']])]),
    'other header case': stringify([
      header.map((name) => ` ${name}`.toUpperCase().replace('D J', 'D_J')),
      ...rows,
    ]),
    'ISO dates': stringify(withYears((year) => `${year}-03-04T10:00:00Z`)),
    'local dates': stringify(withYears((year) => `04.03.${year}`)),
    'compact dates': stringify(withYears((year) => `${year}0304`)),
    'two files joined': stringify([header, ...rows.slice(0, 9), header, ...rows.slice(9)]),
  };

  test.each(Object.entries(variants))('%s', async (_, content) => {
    expect(described(await corpusOf({ content }))).toEqual(expected);
  });
});

import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { stringAt } from '../../src/corpus/columns/strings.js';
import { textAt } from '../../src/corpus/columns/texts.js';
import { idsOf, namesOf } from '../support/datasets.js';
import { corpusOf, folderOf, lines, read, readAt } from './support/read.js';

/** Rows are written with spaces, and zipped with tabs and quotes as PatentsView does. */
const table = (...rows: string[]) =>
  zipSync({ 'table.tsv': strToU8(lines(...rows.map((row) => `"${row.replaceAll(' ', '"\t"')}"`))) });

describe('PatentsView', () => {
  const tables = {
    patents: table(
      'withdrawn patent_id patent_type patent_date patent_title',
      '0 D01 design 2001-02-03 A""cup""',
      '0 0700 utility 2016-02-03 Pot',
      '1 0701 utility 2016-02-03 Pan',
    ),
    inventors: table(
      'patent_id inventor_sequence inventor_id disambig_inventor_name_first disambig_inventor_name_last',
      '0700 1 r-1 Rex Roe',
      '0700 0 d-1 Jane Doe',
    ),
    citations: table(
      'patent_id citation_patent_id citation_date',
      '0700 D01 2001-02-01',
      '0900 D01 2001-02-01',
      '0700 0500 1980-01-01',
    ),
  };
  const cpc = table(
    'patent_id cpc_sequence cpc_subclass cpc_group',
    '0700 1 B01D B01D1/00',
    'D01 0 A47G A47G19/22',
    '0500 0 F27B F27B5/00',
    '0700 0 A47J A47J27/00',
  );
  const uspc = table(
    'patent_id uspc_sequence uspc_mainclass_id uspc_mainclass_title uspc_subclass_id',
    'D01 0 D07 Tableware D07/509',
    'D01 1 220 Receptacles 703',
  );

  test('joins its tables, with rows in any order, and skips withdrawn patents', async () => {
    const dataset = await corpusOf({ ...tables, cpc });
    expect([0, 1].map((patent) => stringAt(dataset.ids, patent))).toEqual(['D01', '0700']);
    expect([...dataset.citationCounts]).toEqual([2, 0]);
    expect(textAt(dataset.titles, 0)).toBe('A"cup"');
    expect(stringAt(dataset.contexts.ids, dataset.venues[1])).toBe('A47J');
    expect(idsOf(dataset.concepts, 1).sort()).toEqual(['A47J27/00', 'B01D1/00']);
    expect(idsOf(dataset.contexts, 1)).toEqual(['A47G', 'F27B']);
    expect([...dataset.referenceYears]).toEqual([2001, 1980]);
    expect(namesOf(dataset.authors, 1)).toEqual(['Doe, Jane', 'Roe, Rex']);
  });

  test('uses USPC when it is alone or chosen, and never mixes it with CPC', async () => {
    const classes = async (...given: Parameters<typeof corpusOf>) => {
      const { concepts, contexts, venues, choices } = await corpusOf(...given);
      return [stringAt(contexts.names, venues[0]), ...idsOf(concepts, 0), choices['PatentsView concepts']];
    };
    const byUspc = ['D07 Tableware', 'D07/509', '220/703', 'uspc'];
    expect(await classes({ ...tables, uspc })).toEqual(byUspc);
    expect(await classes({ ...tables, uspc, cpc }, { concepts: ['uspc'] })).toEqual(byUspc);
    expect(await classes({ ...tables, a: uspc, z: cpc })).toEqual(['A47G', 'A47G19/22', 'cpc']);
  });

  test('passes over the tables that it does not need', async () => {
    const { files } = await readAt(
      folderOf({ a: tables.patents, 'g_figures.tsv': 'patent_id\tnum_figures\n1\t2\n' }),
    );
    expect(files).toMatchObject([{ records: 3 }, { ignored: 'is a PatentsView table that is not needed' }]);
  });
});

describe('APS', () => {
  const article = (id: string, journal: string, more = {}) =>
    JSON.stringify(
      { id, date: '2009-05-06', journal: { id: journal, name: `Review ${journal}` }, ...more },
      null,
      2,
    );
  const citing = article('10.5555/RevA.1', 'A', {
    title: { value: 'Spin <math><mi>S</mi></math> &lt; 1' },
    authors: [{ name: 'Jane Doe', firstname: 'Jane', surname: 'Doe' }, { name: 'Spin Collaboration' }],
    classificationSchemes: {
      pacs: [{ id: '05.50.+q' }],
      physh: { concepts: [{ id: 'c1', label: 'Magnets' }], disciplines: [{ id: 'd1', label: 'Matter' }] },
    },
  });

  test('reads an article with PACS or PhySH', async () => {
    expect((await read(citing)).papers).toMatchObject([
      {
        id: '10.5555/RevA.1',
        year: 2009,
        title: 'Spin S < 1',
        venue: { id: 'A', name: 'Review A' },
        authors: [{ name: 'Doe, Jane' }, { name: 'Spin Collaboration' }],
        concepts: [{ id: '05.50.+q' }, { id: 'c1', name: 'Magnets' }],
      },
    ]);
    expect((await read(citing, { concepts: ['physh'] })).papers[0].concepts).toEqual([
      { id: 'c1', name: 'Magnets' },
    ]);
  });

  test('takes contexts and counts from the citation file', async () => {
    const dataset = await corpusOf({
      'A/1.json': citing,
      'B/2.json': article('10.5555/RevB.2', 'B'),
      'citations.csv': lines('citing_doi,cited_doi', '10.5555/RevA.1,10.5555/revb.2'),
    });
    expect([idsOf(dataset.contexts, 0), [...dataset.citationCounts]]).toEqual([['B'], [0, 1]]);
  });
});

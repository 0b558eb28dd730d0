import { IntColumn } from '../corpus/columns/lists.js';
import type { Named } from '../corpus/records/record.js';
import { StringTableBuilder } from '../corpus/columns/strings.js';
import type { Cell, Columns } from './input/columns.js';
import type { RowReader, TableFormat } from './input/table.js';
import { NoData, type Reading, SecondChoice } from './reading.js';
import { runsOf } from './tables/runs.js';
import { distinct, familyGiven, yearIn } from './values.js';

/** USPC and CPC share one source, so that importing one replaces the other and the two never mix in a patent. */
const CLASSES = 'patentsview/classes';

const inSequence = (rows: string[][], sequence: Cell): string[][] =>
  rows.sort((first, second) => Number(sequence(first)) - Number(sequence(second)));

function giveWayTo(formats: TableFormat[], reading: Reading): void {
  if (!reading.isLastResort) throw new SecondChoice(formats.map(({ name }) => name));
}

const patents: TableFormat = {
  name: 'PatentsView patents',
  recognises: (columns) => columns.hasAll('patent_id', 'patent_date'),
  reader(columns, reading) {
    const id = columns.id('patent_id');
    const [date, title, type, abstract] = ['date', 'title', 'type', 'abstract'].map((name) =>
      columns.cell(`patent_${name}`),
    );
    const withdrawn = columns.cell('withdrawn');
    return {
      row(row) {
        if (/^(1|true)/i.test(withdrawn(row))) return reading.skip('the patent was withdrawn');
        reading.paper({
          source: 'patentsview',
          id: id(row),
          year: yearIn(date(row)),
          title: title(row) || undefined,
          abstract: abstract(row) || undefined,
          documentTypes: distinct([type(row)]),
        });
      },
    };
  },
};

const abstracts: TableFormat = {
  name: 'PatentsView abstracts',
  recognises: (columns) => columns.hasAll('patent_id', 'patent_abstract'),
  reader(columns, reading) {
    const abstract = columns.cell('patent_abstract');
    return runsOf(columns.id('patent_id'), reading, (id, [row]) =>
      reading.sink.part({ source: 'patentsview/abstracts', id, abstract: abstract(row) || undefined }),
    );
  },
};

const inventors: TableFormat = {
  name: 'PatentsView inventors',
  recognises: (columns) => columns.hasAll('patent_id', 'inventor_id'),
  reader(columns, reading) {
    const [id, sequence] = [columns.cell('inventor_id'), columns.cell('inventor_sequence')];
    const [family, given] = ['last', 'first'].map((part) =>
      columns.cell(`disambig_inventor_name_${part}`, `raw_inventor_name_${part}`),
    );
    return runsOf(columns.id('patent_id'), reading, (patent, rows) => {
      const authors = inSequence(rows, sequence).map((row) => ({
        name: familyGiven(family(row), given(row)),
        ...(id(row) ? { id: id(row) } : { unidentified: true }),
      }));
      reading.sink.part({ source: 'patentsview/inventors', id: patent, authors });
    });
  },
};

/** The same inventors, as the patent spells them. */
const rawInventors: TableFormat = {
  name: 'PatentsView inventors as printed',
  recognises: (columns) => columns.hasAll('patent_id', 'inventor_id', 'raw_inventor_name_last'),
  reader(columns, reading, sample) {
    giveWayTo([inventors], reading);
    return inventors.reader(columns, reading, sample);
  },
};

const assignees: TableFormat = {
  name: 'PatentsView assignees',
  recognises: (columns) => columns.hasAll('patent_id', 'disambig_assignee_organization'),
  reader(columns, reading) {
    const organisation = columns.cell('disambig_assignee_organization');
    return runsOf(columns.id('patent_id'), reading, (id, rows) =>
      reading.sink.part({
        source: 'patentsview/assignees',
        id,
        institutions: distinct(rows.map(organisation)),
      }),
    );
  },
};

/** Finds each patent's first class. Its rows need not be adjacent, and their numbers start at 0 or at 1. */
class MainClasses {
  private readonly patents = new StringTableBuilder();
  private readonly sequences = new IntColumn();
  private readonly classOfPatent: Named[] = [];
  private readonly classes = new Map<string | undefined, Named>();

  offer(patent: string, sequence: number, offered: Named): void {
    const index = this.patents.add(patent);
    if (index === this.sequences.length) this.sequences.push(sequence);
    else if (sequence < this.sequences.values[index]) this.sequences.values[index] = sequence;
    else return;
    this.classOfPatent[index] = this.classes.get(offered.id) ?? offered;
    this.classes.set(offered.id, this.classOfPatent[index]);
  }

  forEach(visit: (patent: string, mainClass: Named) => void): void {
    this.classOfPatent.forEach((mainClass, index) => visit(this.patents.at(index), mainClass));
  }
}

type Code = (row: string[]) => Named;

const code =
  (id: Cell, title?: Cell): Code =>
  (row) => ({ id: id(row), name: title?.(row) ? `${id(row)} ${title(row)}` : id(row) });

function classReader(
  scheme: 'uspc' | 'cpc',
  coarse: Code,
  fine: Code,
  columns: Columns,
  reading: Reading,
): RowReader {
  const [chosen, ...others] = reading.conceptFields('PatentsView', ['cpc', 'uspc'], [scheme]);
  if (others.length > 0)
    throw reading.error('USPC and CPC cannot be mixed in one corpus. Choose one of them.');
  if (chosen !== scheme) throw new NoData(`is not used, as the classes come from ${chosen.toUpperCase()}`);
  const sequence = columns.cell(`${scheme}_sequence`);
  const mainClasses = new MainClasses();
  const runs = runsOf(columns.id('patent_id'), reading, (id, rows) => {
    const [first] = inSequence(rows, sequence);
    mainClasses.offer(id, Number(sequence(first)), coarse(first));
    reading.sink.part({ source: CLASSES, id, concepts: rows.map(fine).filter((subclass) => subclass.id) });
  });
  return {
    row: (row) => (isCode(coarse(row).id) ? runs.row(row) : reading.skip('the row gives no patent class')),
    end() {
      runs.end?.();
      mainClasses.forEach((id, venue) => reading.sink.part({ source: CLASSES, id, venue }));
    },
  };
}

const isCode = (id = ''): boolean => /\d|^PLT$/.test(id);

const cpc: TableFormat = {
  name: 'PatentsView CPC classes',
  recognises: (columns) => columns.hasAll('patent_id', 'cpc_subclass'),
  reader(columns, reading) {
    const [subclass, group] = [columns.cell('cpc_subclass'), columns.cell('cpc_group')];
    const finest = code((row) => group(row) || subclass(row));
    return classReader('cpc', code(subclass), finest, columns, reading);
  },
};

/** The codes that a patent had when granted. Many have since been replaced, so they never mix with current ones. */
const cpcAtIssue: TableFormat = {
  name: 'PatentsView CPC classes at issue',
  recognises: (columns, reading) =>
    cpc.recognises(columns, reading) &&
    (columns.hasAny('cpc_version_indicator')
      ? !reading.path.includes('cpc_current')
      : reading.path.includes('cpc_at_issue')),
  reader(columns, reading, sample) {
    giveWayTo([cpc], reading);
    return cpc.reader(columns, reading, sample);
  },
};

const uspc: TableFormat = {
  name: 'PatentsView USPC classes',
  recognises: (columns) => columns.hasAll('patent_id', 'uspc_mainclass_id'),
  reader(columns, reading) {
    if (!reading.askedConcepts('PatentsView')) giveWayTo([cpc, cpcAtIssue], reading);
    const [mainClass, subclass] = [columns.cell('uspc_mainclass_id'), columns.cell('uspc_subclass_id')];
    // A subclass number means nothing without its class.
    const fullSubclass: Cell = (row) => subclass(row).replace(/^(?=[^/]+$)/, () => `${mainClass(row)}/`);
    const coarse = code(mainClass, columns.cell('uspc_mainclass_title'));
    return classReader(
      'uspc',
      coarse,
      code(fullSubclass, columns.cell('uspc_subclass_title')),
      columns,
      reading,
    );
  },
};

export const patentTables = [patents, abstracts, rawInventors, inventors, assignees, cpcAtIssue, cpc, uspc];

export const otherPatentTable: TableFormat = {
  name: 'Other PatentsView table',
  recognises: (columns, { path }) =>
    columns.hasAny('patent_id', 'pgpub_id') && /(^|[\\/_])p?g_\w+\.tsv/.test(path),
  reader() {
    throw new NoData('is a PatentsView table that is not needed');
  },
};

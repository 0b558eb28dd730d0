import { recordOf } from '../common/record-of.js';
import { LONGEST_ID } from './facet-builder.js';
import { groupPositions, IntColumn, listAt, listCount, listLength, ListsBuilder, NONE } from './lists.js';
import { foldName, isNobody } from './names.js';
import type { ContextName, NameRule, PaperPart, PaperRecord, RecordSink, Reference } from './record.js';
import {
  CITATIONS,
  encodeMention,
  LISTS,
  PAPER,
  PART,
  REFERENCE_WIDTH,
  SCALARS,
  TEXT_LISTS,
  type Sources,
} from './sources.js';
import { StringTableBuilder } from './strings.js';
import { parseDoi, workKey } from './work-ids.js';
import { IMPLAUSIBLE_YEAR, isYear } from './years.js';

export interface Skipped {
  reason: string;
  count: number;
  /** The first few. */
  places: string[];
}

const PLACES_SHOWN = 3;

const ruleKey = ({ kind, from, thesaurus = '' }: NameRule) => `${kind}/${thesaurus}/${foldName(from)}`;

/** Appends what one import reads to the rows of earlier imports, as compact columns. */
export class Intake implements RecordSink {
  readonly skips = new Map<string, Skipped>();
  readonly tallies = new Map<string, number>();
  /** The pool's index of each deleted id. */
  readonly deletedIds = new Set<number>();
  newRuleCount = 0;

  private readonly pool: StringTableBuilder;
  private readonly scalars;
  private readonly lists;
  private readonly batch: number;
  private readonly rules = new Map<string, NameRule>();
  /** Rows may come in any order, and take 16 bytes each until they are grouped by citing work. */
  private readonly citationTables = new Map<string, { citingKeys: IntColumn; references: IntColumn }>();
  private readonly choices: Record<string, string>;

  constructor(earlier?: Sources | null) {
    this.pool = new StringTableBuilder(earlier?.pool);
    this.scalars = recordOf(SCALARS, (name) => new IntColumn(earlier?.[name]));
    this.lists = recordOf(LISTS, (name) => new ListsBuilder(earlier?.[name]));
    this.batch = earlier?.batchCount ?? 0;
    this.choices = { ...earlier?.choices };
    for (const rule of earlier?.rules ?? []) this.rules.set(ruleKey(rule), rule);
  }

  paper(record: PaperRecord): void {
    if (record.id.length > LONGEST_ID) {
      this.skipped(`its id has over ${LONGEST_ID} characters; shorten it`, record.id.slice(0, 40));
    } else if (isYear(record.year)) this.addRow(PAPER, record);
    else this.skipped(IMPLAUSIBLE_YEAR, record.id);
  }

  part(part: PaperPart): void {
    this.addRow(PART, part);
  }

  citations(table: string, citingId: string, cited: Reference[]): void {
    const citing = this.text(workKey(citingId));
    const { citingKeys, references } = this.citationTables.get(table) ?? {
      citingKeys: new IntColumn(),
      references: new IntColumn(),
    };
    this.citationTables.set(table, { citingKeys, references });
    for (const reference of cited) {
      citingKeys.push(citing);
      this.addReference(references, reference);
    }
  }

  deletion(id: string): void {
    this.deletedIds.add(this.text(id));
  }

  rule(rule: NameRule): void {
    const key = ruleKey(rule);
    this.newRuleCount++;
    if (rule.to === rule.from) this.rules.delete(key);
    else this.rules.set(key, rule);
  }

  skipped(reason: string, place: string): void {
    const skip = this.skips.get(reason) ?? { reason, count: 0, places: [] };
    if (skip.count++ < PLACES_SHOWN) skip.places.push(place);
    this.skips.set(reason, skip);
  }

  tally(what: string, count = 1): void {
    this.tallies.set(what, (this.tallies.get(what) ?? 0) + count);
  }

  choice(what: string, value: string): void {
    this.choices[what] = value;
  }

  /** Every row so far, copies and replaced ones included. */
  allRows(): Sources {
    this.groupCitations();
    return {
      ...recordOf(SCALARS, (name) => this.scalars[name].finish()),
      ...recordOf(LISTS, (name) => this.lists[name].finish()),
      pool: this.pool.finish(),
      batchCount: this.batch + 1,
      rules: [...this.rules.keys()].sort().flatMap((key) => this.rules.get(key) ?? []),
      choices: this.choices,
    };
  }

  private addRow(kind: number, record: PaperPart): void {
    const { scalars, lists } = this;
    const doi = record.doi ? parseDoi(record.doi) : undefined;
    if (record.doi && !doi) this.tally('DOIs left out, as they do not read 10.NNNN/…');
    scalars.kind.push(kind);
    scalars.batch.push(this.batch);
    scalars.year.push(isYear(record.year) ? record.year : NONE);
    scalars.citationCount.push(record.citationCount ?? NONE);
    scalars.source.push(this.text(record.source));
    scalars.id.push(this.text(record.id.trim()));
    scalars.key.push(this.text(workKey(record.id)));
    scalars.version.push(this.text(record.version?.toString()));
    scalars.title.push(this.text(record.title));
    scalars.doi.push(this.text(doi ?? parseDoi(record.id)));
    scalars.pmid.push(this.text(record.pmid && workKey(record.pmid.replace(/^\s*(?=\d)/, 'pmid:'))));
    scalars.venue.push(this.context(record.venue));

    for (const name of TEXT_LISTS) {
      for (const item of record[name] ?? []) {
        const text = typeof item === 'string' ? item : item.name;
        if (text.trim()) lists[name].push(this.text(encodeMention(text)));
      }
    }
    record.authors?.forEach(({ name, id, unidentified }, position) => {
      const privateId = unidentified ? [`${record.id}#${position + 1}`] : undefined;
      if (id || !isNobody(name)) lists.authors.push(this.text(encodeMention(name, id, privateId)));
      else this.tally('Authors left out, as they are blank or placeholders such as "Anonymous"');
    });
    for (const { name, id } of record.concepts ?? []) {
      if (id || name.trim()) lists.concepts.push(this.text(encodeMention(name, id)));
    }
    for (const reference of record.references ?? []) this.addReference(lists.references, reference);
    for (const name of LISTS) lists[name].endList();
  }

  private addReference(column: Pick<IntColumn, 'push'>, { id, context, year }: Reference): void {
    column.push(this.text(id && workKey(id)));
    column.push(this.context(context));
    column.push(isYear(year) ? year : NONE);
  }

  private groupCitations(): void {
    for (const [source, { citingKeys, references }] of this.citationTables) {
      const rowsOfKey = groupPositions(citingKeys.finish(), this.pool.count);
      for (let key = 0; key < listCount(rowsOfKey); key++) {
        if (listLength(rowsOfKey, key) === 0) continue;
        for (const row of listAt(rowsOfKey, key)) {
          for (let at = 0; at < REFERENCE_WIDTH; at++)
            this.lists.references.push(references.values[REFERENCE_WIDTH * row + at]);
        }
        this.addRow(CITATIONS, { source, id: this.pool.at(key) });
      }
    }
    this.citationTables.clear();
  }

  private text(text: string | undefined): number {
    return text ? this.pool.add(text) : NONE;
  }

  private context(context: ContextName | undefined): number {
    if (!context || !(context.id || context.name.trim() || context.abbreviations?.[0]?.trim())) return NONE;
    return this.text(encodeMention(context.name, context.id, context.abbreviations));
  }
}

import { LONGEST_ID } from '../identity/build-facet.js';
import { foldName, isNobody } from './names.js';
import { rowOfRecord, type RecordRow, type RowKind } from './record-row.js';
import type { NameRule, PaperPart, PaperRecord, RecordSink, Reference } from './record.js';
import { parseDoi, parsePmid } from './work-ids.js';
import { IMPLAUSIBLE_YEAR, isYear } from './years.js';

export interface Skipped {
  reason: string;
  count: number;
  /** The first few. */
  places: string[];
}

export interface IntakeOptions {
  write?: (row: RecordRow) => void;
  /** The rules of earlier imports, which this one may lift. */
  rules?: NameRule[];
  /** Goes before each id that is not a DOI or a PMID, to keep apart tables that number their rows alike. */
  idPrefix?: string;
}

export type IntakeCounts = Pick<Intake, 'skips' | 'tallies' | 'choices' | 'rowCounts'>;

const PLACES_SHOWN = 3;

/** A name has one rule that merges it, but may be kept apart from many, or give papers to many. */
const ruleKey = ({ kind, from, to, thesaurus = '', keepsApart, papers }: NameRule) =>
  `${kind}/${thesaurus}/${foldName(from)}${keepsApart || papers ? `/${JSON.stringify([to, papers])}` : ''}`;

/** Checks and tidies what one import reads, passes it on as rows, and keeps count of what it leaves out. */
export class Intake implements RecordSink {
  readonly skips = new Map<string, Skipped>();
  readonly tallies = new Map<string, number>();
  /** The distinct values of each choice that this import made. */
  readonly choices = new Map<string, Set<string>>();
  readonly rowCounts: Partial<Record<RowKind, number>> = {};
  newRuleCount = 0;

  private readonly ruleOfKey: Map<string, NameRule>;

  constructor(private readonly options: IntakeOptions = {}) {
    this.ruleOfKey = new Map(options.rules?.map((rule) => [ruleKey(rule), rule]));
  }

  /** In an order that does not depend on that of the files. */
  get rules(): NameRule[] {
    return [...this.ruleOfKey.keys()].sort().flatMap((key) => this.ruleOfKey.get(key) ?? []);
  }

  get idPrefix(): string | undefined {
    return this.options.idPrefix;
  }

  /** Adds the counts of an intake that read later files. */
  absorb({ skips, tallies, choices, rowCounts }: IntakeCounts): void {
    for (const [reason, later] of skips) {
      const { count = 0, places = [] } = this.skips.get(reason) ?? {};
      const firstPlaces = [...places, ...later.places].slice(0, PLACES_SHOWN);
      this.skips.set(reason, { reason, count: count + later.count, places: firstPlaces });
    }
    for (const [what, count] of tallies) this.tally(what, count);
    for (const [what, values] of choices) for (const value of values) this.choice(what, value);
    for (const [kind, count] of Object.entries(rowCounts) as [RowKind, number][])
      this.rowCounts[kind] = (this.rowCounts[kind] ?? 0) + count;
  }

  paper(record: PaperRecord): void {
    if (record.id.length > LONGEST_ID) {
      this.skipped(`its id has over ${LONGEST_ID} characters; shorten it`, record.id.slice(0, 40));
    } else if (isYear(record.year)) this.add('paper', record);
    else this.skipped(IMPLAUSIBLE_YEAR, record.id);
  }

  part(part: PaperPart): void {
    this.add('part', part);
  }

  citations(table: string, citingId: string, cited: Reference[]): void {
    this.add('citations', { source: table, id: citingId, references: cited });
  }

  deletion(id: string, source = ''): void {
    this.add('deletion', { source, id });
  }

  /** Takes the paper with this id, DOI or PMID out of the corpus, with all its copies, until it is restored. */
  removal(id: string): void {
    this.add('removal', { source: '', id });
  }

  restoration(id: string): void {
    this.add('restoration', { source: '', id });
  }

  rule(rule: NameRule): void {
    const key = ruleKey(rule);
    this.newRuleCount++;
    if (rule.to !== rule.from || rule.keepsApart || rule.papers) return void this.ruleOfKey.set(key, rule);
    this.ruleOfKey.delete(key);
    if (rule.thesaurus) return;
    for (const other of this.ruleOfKey.keys()) if (other.startsWith(`${key}/`)) this.ruleOfKey.delete(other);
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
    this.choices.set(what, (this.choices.get(what) ?? new Set<string>()).add(value));
  }

  private add(kind: RowKind, record: PaperPart): void {
    const doi = record.doi ? parseDoi(record.doi) : undefined;
    const pmid = record.pmid ? parsePmid(record.pmid) : undefined;
    if (record.doi && !doi) this.tally('DOIs left out, as they do not read 10.NNNN/…');
    if (record.pmid && !pmid) this.tally('PMIDs left out, as they are not whole numbers');
    const authors = record.authors?.filter(({ name, id }) => id || !isNobody(name));
    const nobodies = (record.authors?.length ?? 0) - (authors?.length ?? 0);
    if (nobodies > 0)
      this.tally('Authors left out, as they are blank or placeholders such as "Anonymous"', nobodies);
    const row = rowOfRecord(kind, {
      ...record,
      id: this.prefixed(record.id.trim()),
      year: isYear(record.year) ? record.year : undefined,
      doi: doi ?? parseDoi(record.id),
      pmid,
      authors,
      references: this.options.idPrefix
        ? record.references?.map((cited) => ({ ...cited, id: cited.id && this.prefixed(cited.id.trim()) }))
        : record.references,
    });
    this.rowCounts[kind] = (this.rowCounts[kind] ?? 0) + 1;
    this.options.write?.(row);
  }

  private prefixed(id: string): string {
    const { idPrefix } = this.options;
    return !idPrefix || parseDoi(id) || /^pmid/i.test(id) ? id : idPrefix + id;
  }
}

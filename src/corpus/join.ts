import { groupPositions, IntColumn, invert, listAt, ListsBuilder, NONE, type Lists } from './lists.js';
import { compareCopies } from './merge.js';
import type { PaperRecord, Reference } from './record.js';
import { leadingRows } from './same-paper.js';
import {
  CITATIONS,
  contextAt,
  PAPER,
  recordAt,
  REFERENCE_WIDTH,
  referenceAt,
  textAt,
  type Sources,
} from './sources.js';
import { indexOfString, stringAt, stringCount } from './strings.js';
import { workKeysOf } from './work-ids.js';

/** Joins the rows of `Sources` into papers: each with its parts, its copies and the works that it cites. */
export class JoinedPapers {
  /** Each paper's own row, in order of year, then id. */
  readonly rows: Int32Array;
  /** Each paper's keys (see `workKey`), those of its copies in other sources included. */
  readonly keys: Lists;
  /** Each paper's rows from all sources, the best copy, its own, first. */
  readonly copies: Lists;
  readonly parts: Lists;
  readonly citationCounts: Int32Array;
  /** Each paper's venue, as an index into the pool. */
  readonly venues: Int32Array;
  /** Rows of parts that belong to no paper. */
  readonly strayParts: Int32Array;

  private readonly papersOfKey: Lists;
  private readonly venueOfKey: Int32Array;
  private readonly yearOfKey: Int32Array;
  private readonly lastVisitOfKey: Int32Array;
  private visits = 0;

  constructor(readonly sources: Sources) {
    const poolSize = stringCount(sources.pool);
    const leaderOf = leadingRows(sources);
    this.rows = sortPapers(
      sources,
      leaderOf.filter((leader, row) => leader === row && sources.kind[row] === PAPER),
    );
    const paperOfRow = new Int32Array(leaderOf.length).fill(NONE);
    this.rows.forEach((row, paper) => (paperOfRow[row] = paper));
    this.copies = groupPositions(
      leaderOf.map((leader) => paperOfRow[leader]),
      this.count,
    );
    if (this.copies.items.length > this.count) {
      for (let paper = 0; paper < this.count; paper++)
        listAt(this.copies, paper).sort((a, b) => compareCopies(sources, b, a));
    }
    this.keys = this.collectKeys();
    this.papersOfKey = invert(this.keys, poolSize);

    this.venueOfKey = new Int32Array(poolSize).fill(NONE);
    this.yearOfKey = new Int32Array(poolSize).fill(NONE);
    this.lastVisitOfKey = new Int32Array(poolSize);
    [this.parts, this.strayParts] = this.attachParts();
    this.venues = this.rows.map((row, paper) => this.firstKnown('venue', row, listAt(this.parts, paper)));
    for (let paper = this.count - 1; paper >= 0; paper--) {
      for (const key of listAt(this.keys, paper))
        this.place(key, this.venues[paper], sources.year[this.rows[paper]]);
    }
    this.citationCounts = this.countCitations();
  }

  get count(): number {
    return this.rows.length;
  }

  /** The paper's DOI or PMID as an index into the pool, from whichever source has it. */
  identifier(column: 'doi' | 'pmid', paper: number): number {
    return this.firstKnown(column, this.rows[paper], listAt(this.copies, paper));
  }

  /** Visits the items of one of the paper's lists, then those that its parts add. */
  forEachItem(lists: Lists, paper: number, visit: (item: number) => void): void {
    this.forEachRow(paper, (row) => {
      for (let at = lists.offsets[row]; at < lists.offsets[row + 1]; at++) visit(lists.items[at]);
    });
  }

  /** Visits each cited work once. What a reference does not say itself is looked up through its key. */
  forEachReference(paper: number, visit: (key: number, context: number, year: number) => void): void {
    const { offsets, items } = this.sources.references;
    const thisVisit = ++this.visits;
    this.forEachRow(paper, (row) => {
      for (let at = offsets[row]; at < offsets[row + 1]; at += REFERENCE_WIDTH) {
        const key = items[at];
        let context = items[at + 1];
        let year = items[at + 2];
        if (key !== NONE) {
          // A work may be named by its PMID in one table and by its DOI in another.
          const cited = this.paperOfKey(key);
          const work = cited === NONE ? key : this.sources.id[this.rows[cited]];
          if (this.lastVisitOfKey[work] === thisVisit && context === NONE) continue;
          this.lastVisitOfKey[work] = thisVisit;
          if (context === NONE) context = this.venueOfKey[key];
          if (year === NONE) year = this.yearOfKey[key];
        }
        visit(key, context, year);
      }
    });
  }

  /** The whole paper as one record, which imports again as the same paper without its parts. */
  record(paper: number): PaperRecord {
    const { sources } = this;
    const references: Reference[] = [];
    this.forEachReference(paper, (key, context, year) =>
      references.push(referenceAt(sources, key, context, year)),
    );
    return {
      ...recordAt(sources, this.rows[paper], listAt(this.parts, paper)),
      doi: textAt(sources, this.identifier('doi', paper)),
      pmid: textAt(sources, this.identifier('pmid', paper))?.slice('pmid:'.length),
      citationCount: this.citationCounts[paper] === NONE ? undefined : this.citationCounts[paper],
      venue: contextAt(sources, this.venues[paper]),
      references,
    };
  }

  private forEachRow(paper: number, visit: (row: number) => void): void {
    visit(this.rows[paper]);
    for (let at = this.parts.offsets[paper]; at < this.parts.offsets[paper + 1]; at++)
      visit(this.parts.items[at]);
  }

  private paperOfKey(key: number): number {
    const { offsets, items } = this.papersOfKey;
    return offsets[key] < offsets[key + 1] ? items[offsets[key]] : NONE;
  }

  private firstKnown(column: 'venue' | 'doi' | 'pmid', row: number, others: Int32Array): number {
    const values = this.sources[column];
    return values[row] !== NONE ? values[row] : values[others.find((other) => values[other] !== NONE) ?? row];
  }

  private place(key: number, venue: number, year: number): void {
    if (venue !== NONE) this.venueOfKey[key] = venue;
    if (year !== NONE) this.yearOfKey[key] = year;
  }

  private collectKeys(): Lists {
    const { key, doi, pmid } = this.sources;
    const keys = new ListsBuilder();
    for (let paper = 0; paper < this.count; paper++) {
      const own: number[] = [];
      for (const row of listAt(this.copies, paper)) {
        for (const one of [key[row], doi[row], pmid[row]])
          if (one !== NONE && !own.includes(one)) own.push(one);
      }
      keys.addList(own);
    }
    return keys.finish();
  }

  private attachParts(): [parts: Lists, strays: Int32Array] {
    const { sources } = this;
    const papersOfRow = new ListsBuilder();
    const strays = new IntColumn();
    for (let row = 0; row < sources.kind.length; row++) {
      if (sources.kind[row] !== PAPER) {
        for (const key of [sources.key[row], sources.doi[row], sources.pmid[row]]) {
          if (key !== NONE) this.place(key, sources.venue[row], sources.year[row]);
        }
        const papers = this.papersNamedBy(sources.key[row]);
        for (const paper of papers) papersOfRow.push(paper);
        if (papers.length === 0) strays.push(row);
      }
      papersOfRow.endList();
    }
    return [invert(papersOfRow.finish(), this.count), strays.finish()];
  }

  private papersNamedBy(key: number): Int32Array {
    if (this.paperOfKey(key) !== NONE) return listAt(this.papersOfKey, key);
    const { pool } = this.sources;
    const asPmid = workKeysOf(stringAt(pool, key)).at(1);
    const pmidKey = asPmid ? indexOfString(pool, asPmid) : NONE;
    return listAt(this.papersOfKey, pmidKey === NONE ? key : pmidKey);
  }

  /** The newest count that a source states; failing that, the count in the citation tables, if there are any. */
  private countCitations(): Int32Array {
    const { batch, citationCount } = this.sources;
    const inTables = this.countInCitationTables();
    return this.rows.map((ownRow, paper) => {
      let best = ownRow;
      for (const row of listAt(this.parts, paper)) {
        if (citationCount[row] === NONE) continue;
        const isNewer = (batch[row] - batch[best] || citationCount[row] - citationCount[best]) > 0;
        if (isNewer || citationCount[best] === NONE) best = row;
      }
      return citationCount[best] === NONE && inTables ? inTables[paper] : citationCount[best];
    });
  }

  private countInCitationTables(): Int32Array | null {
    const { kind, key, references, pool } = this.sources;
    if (!kind.includes(CITATIONS)) return null;
    const citingKeys = key.map((citing, row) => (kind[row] === CITATIONS ? citing : NONE));
    const counts = new Int32Array(this.count);
    const lastCiting = new Int32Array(this.count).fill(NONE);
    for (const row of groupPositions(citingKeys, stringCount(pool)).items) {
      for (let at = references.offsets[row]; at < references.offsets[row + 1]; at += REFERENCE_WIDTH) {
        const cited = references.items[at] === NONE ? NONE : this.paperOfKey(references.items[at]);
        if (cited === NONE || lastCiting[cited] === key[row]) continue;
        lastCiting[cited] = key[row];
        counts[cited]++;
      }
    }
    return counts;
  }
}

function sortPapers({ year, id, pool }: Sources, rows: Int32Array): Int32Array {
  const papers = Array.from(rows, (row) => ({ row, id: stringAt(pool, id[row]) }));
  papers.sort((a, b) => year[a.row] - year[b.row] || (a.id < b.id ? -1 : 1));
  return Int32Array.from(papers, ({ row }) => row);
}

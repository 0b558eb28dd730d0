import { countCitations } from './citation-counts.js';
import {
  groupPositions,
  IntColumn,
  invert,
  listAt,
  listLength,
  ListsBuilder,
  NONE,
  type Lists,
} from './lists.js';
import type { PaperRecord, Reference } from './record.js';
import { compareAcrossSources, leadingRows } from './same-paper.js';
import {
  contextAt,
  PAPER,
  pmidAt,
  recordAt,
  REFERENCE_WIDTH,
  referenceAt,
  textAt,
  type Sources,
} from './sources.js';
import { indexOfString, stringAt, stringCount } from './strings.js';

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
        listAt(this.copies, paper).sort((a, b) => compareAcrossSources(sources, b, a));
    }
    this.keys = this.collectKeys();
    const allKeys = sources.pmid.some((pmid) => pmid !== NONE)
      ? this.withBarePmids(invert(this.keys, poolSize))
      : this.keys;
    this.papersOfKey = invert(allKeys, poolSize);

    this.venueOfKey = new Int32Array(poolSize).fill(NONE);
    this.yearOfKey = new Int32Array(poolSize).fill(NONE);
    this.lastVisitOfKey = new Int32Array(poolSize);
    [this.parts, this.strayParts] = this.attachParts();
    this.venues = this.rows.map(
      (_, paper) =>
        firstKnown(sources.venue, this.copies, paper) ?? firstKnown(sources.venue, this.parts, paper) ?? NONE,
    );
    for (let paper = this.count - 1; paper >= 0; paper--) {
      for (const key of listAt(allKeys, paper))
        this.place(key, this.venues[paper], sources.year[this.rows[paper]]);
    }
    this.citationCounts = countCitations(this);
  }

  get count(): number {
    return this.rows.length;
  }

  /** An index into the pool, from the best copy that has one. */
  scalar(column: 'title' | 'doi' | 'pmid', paper: number): number {
    return firstKnown(this.sources[column], this.copies, paper) ?? NONE;
  }

  /** The first paper that has this key, or `NONE`. */
  readonly paperOfKey = (key: number): number => {
    const { offsets, items } = this.papersOfKey;
    return offsets[key] < offsets[key + 1] ? items[offsets[key]] : NONE;
  };

  /** Visits the items of the best copy that has this list, then those that its parts add. */
  forEachItem(lists: Lists, paper: number, visit: (item: number) => void): void {
    this.forEachRow(lists, paper, (row) => {
      for (let at = lists.offsets[row]; at < lists.offsets[row + 1]; at++) visit(lists.items[at]);
    });
  }

  /** Visits each cited work once. What a reference does not say itself is looked up through its key. */
  forEachReference(paper: number, visit: (key: number, context: number, year: number) => void): void {
    const { offsets, items } = this.sources.references;
    const thisVisit = ++this.visits;
    this.forEachRow(this.sources.references, paper, (row) => {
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
          // A work in press at the time is placed by a later year's data, which must change no earlier score.
          if (this.yearOfKey[key] <= this.sources.year[this.rows[paper]]) {
            if (context === NONE) context = this.venueOfKey[key];
            if (year === NONE) year = this.yearOfKey[key];
          }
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
      ...recordAt(sources, this.rows[paper], (lists, visit) => this.forEachItem(lists, paper, visit)),
      title: textAt(sources, this.scalar('title', paper)),
      doi: textAt(sources, this.scalar('doi', paper)),
      pmid: pmidAt(sources, this.scalar('pmid', paper)),
      citationCount: this.citationCounts[paper] === NONE ? undefined : this.citationCounts[paper],
      venue: contextAt(sources, this.venues[paper]),
      references,
    };
  }

  private forEachRow(lists: Lists, paper: number, visit: (row: number) => void): void {
    const { copies, parts } = this;
    let best = copies.offsets[paper];
    while (best + 1 < copies.offsets[paper + 1] && listLength(lists, copies.items[best]) === 0) best++;
    visit(copies.items[best]);
    for (let at = parts.offsets[paper]; at < parts.offsets[paper + 1]; at++) visit(parts.items[at]);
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
        const papers = listAt(this.papersOfKey, sources.key[row]);
        for (const paper of papers) papersOfRow.push(paper);
        if (papers.length === 0) strays.push(row);
      }
      papersOfRow.endList();
    }
    return [invert(papersOfRow.finish(), this.count), strays.finish()];
  }

  /** A bare number names a paper's PMID, unless it is some paper's own id. */
  private withBarePmids(papersOfKey: Lists): Lists {
    const { pool } = this.sources;
    const keys = new ListsBuilder();
    for (let paper = 0; paper < this.count; paper++) {
      const pmid = pmidAt(this.sources, this.scalar('pmid', paper));
      const bare = pmid ? indexOfString(pool, pmid) : NONE;
      if (bare !== NONE && listLength(papersOfKey, bare) === 0) keys.push(bare);
      keys.addList(listAt(this.keys, paper));
    }
    return keys.finish();
  }
}

function firstKnown(column: Int32Array, { offsets, items: rows }: Lists, paper: number): number | undefined {
  for (let at = offsets[paper]; at < offsets[paper + 1]; at++)
    if (column[rows[at]] !== NONE) return column[rows[at]];
  return undefined;
}

function sortPapers({ year, id, pool }: Sources, rows: Int32Array): Int32Array {
  const papers = Array.from(rows, (row) => ({ row, id: stringAt(pool, id[row]) }));
  papers.sort((a, b) => year[a.row] - year[b.row] || (a.id < b.id ? -1 : 1));
  return Int32Array.from(papers, ({ row }) => row);
}

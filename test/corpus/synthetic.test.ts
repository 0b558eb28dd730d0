import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { mean, median } from 'simple-statistics';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { generateCommand } from '../../src/cli/generate.js';
import { Landscape } from '../../src/corpus/synthetic/landscape.js';
import { conceptName, journalName } from '../../src/corpus/synthetic/names.js';
import { PLANTED_LABEL, syntheticPapers } from '../../src/corpus/synthetic/papers.js';

const generate = (papers, seed = 1) => [...syntheticPapers({ papers, seed })];
const demo = generate(6000);

const conceptsOf = (paper) => paper.concepts.map(({ name }) => name);
const journalsOf = (paper) => [...new Set(paper.references.map(({ context }) => context.name))];
const authorsOf = (paper) => paper.authors.map(({ id }) => id);

function tally(values) {
  const counts = new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

describe('synthetic papers', () => {
  it('are well formed at any size and seed', () => {
    const property = fc.property(fc.integer({ min: 1, max: 300 }), fc.nat(), (count, seed) => {
      const papers = generate(count, seed);
      expect(new Set(papers.map(({ id }) => id)).size).toBe(count);
      for (const paper of papers) {
        expect(paper).toMatchObject({ source: 'synthetic', doi: `10.5555/${paper.id}` });
        expect(JSON.stringify(paper)).not.toMatch(/undefined|NaN|:null/);
        expect(new Set(authorsOf(paper)).size).toBe(paper.authors.length);
        expect(paper.authors.every(({ name }) => / author \d+$/.test(name))).toBe(true);
        expect(paper.references.every(({ year }) => year < paper.year)).toBe(true);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 20 });
  });

  it('follow from the seed', () => {
    expect(generate(200, 5)).toEqual(generate(200, 5));
    expect(generate(200, 5).map(conceptsOf)).not.toEqual(generate(200, 6).map(conceptsOf));
  });

  it('never give two concepts or two journals one name', () => {
    const { subfields } = new Landscape(1, 1);
    const areas = [...new Set(subfields.flatMap((subfield) => [subfield, subfield.field]))];
    const ranks = Array.from({ length: 2500 }, (_, rank) => rank);
    const names = areas.flatMap(({ name, words, modifiers }) =>
      ranks.flatMap((rank) => [conceptName(words, modifiers, rank), journalName(name, rank)]),
    );
    expect([...tally(names)].filter(([, count]) => count > 1)).toEqual([]);
  });

  it('grow over 25 years, and take up new concepts', () => {
    const years = tally(demo.map(({ year }) => year));
    expect(years.size).toBe(25);
    expect(years.get(2024)).toBeGreaterThan(3 * years.get(2000));
    expect(demo.find((paper) => conceptsOf(paper).includes('CRISPR')).year).toBeGreaterThan(2010);
  });

  it('have abstracts that name their concepts, and phrases that emerge', () => {
    expect(demo.filter((paper) => !conceptsOf(paper).every((name) => paper.abstract.includes(name)))).toEqual(
      [],
    );
    const years = demo.filter(({ abstract }) => abstract.includes('layered tracing')).map(({ year }) => year);
    expect(years.length).toBeGreaterThan(10);
    expect(Math.min(...years)).toBeGreaterThanOrEqual(2010);
  });

  it('tie each author to an institution, which some leave', () => {
    const ties = new Set(
      demo.flatMap(({ authors }) => authors.map(({ id, institutions: [one] }) => `${id}|${one}`)),
    );
    const institutionCounts = tally([...ties].map((tie) => tie.split('|')[0]));
    expect(new Set(institutionCounts.values())).toEqual(new Set([1, 2]));
  });

  it.each([
    ['concepts', () => [...tally(demo.flatMap(conceptsOf)).values()]],
    ['journals', () => [...tally(demo.flatMap(journalsOf)).values()]],
    ['authors', () => [...tally(demo.flatMap(authorsOf)).values()]],
    ['citations', () => demo.flatMap(({ citationCount }) => citationCount ?? [])],
  ])('have a long tail of %s', (_, counts) => {
    expect(Math.max(...counts())).toBeGreaterThan(25 * median(counts()));
  });

  it('cite earlier papers as those papers describe themselves', () => {
    const byId = new Map(demo.map((paper) => [paper.id, paper]));
    const cited = demo.flatMap(({ references }) => references.filter(({ id }) => id));
    expect(cited.length).toBeGreaterThan(demo.length);
    expect(cited).toEqual(
      cited.map(({ id }) => ({ id, context: byId.get(id).venue, year: byId.get(id).year })),
    );
    const overcited = [...tally(cited.map(({ id }) => id))].filter(
      ([id, count]) => count > byId.get(id).citationCount,
    );
    expect(overcited).toEqual([]);
    const citerCounts = [...tally(cited.map(({ id }) => id)).values()];
    expect(Math.max(...citerCounts)).toBeGreaterThan(10 * median(citerCounts));
    expect(mean(demo.map(({ references }) => references.length))).toBeCloseTo(20, -0.5);
  });

  it('plant papers that join established journals as no earlier paper did, in a venue new to the team', () => {
    const planted = demo.filter(({ labels }) => labels.includes(PLANTED_LABEL));
    const ordinary = demo.filter((paper) => !planted.includes(paper));
    expect(planted).toHaveLength(13);
    for (const paper of planted) {
      const earlier = ordinary.filter(({ year }) => year < paper.year);
      const journals = journalsOf(paper);
      const holders = tally(earlier.flatMap((other) => [...journalsOf(other), ...conceptsOf(other)]));
      expect([...journals, ...conceptsOf(paper)].filter((name) => !(holders.get(name) >= 5))).toEqual([]);
      const overlaps = earlier.map(
        (other) => journalsOf(other).filter((name) => journals.includes(name)).length,
      );
      expect(Math.max(...overlaps)).toBeLessThanOrEqual(journals.length / 2);
      const history = earlier.filter((other) => authorsOf(other).some((id) => authorsOf(paper).includes(id)));
      expect(history.length).toBeGreaterThan(0);
      expect(history.map(({ venue }) => venue.name)).not.toContain(paper.venue.name);
    }
  });
});

it('`generate` writes one record a line, gzipped by name', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'surprisal-generate-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  vi.stubEnv('SURPRISAL_HOME', folder);
  vi.spyOn(console, 'log').mockReturnValue();
  vi.spyOn(console, 'error').mockReturnValue();
  const run = (output) =>
    generateCommand.parseAsync(['--papers', '123', '--seed', '7', '--output', output], { from: 'user' });

  await run(join(folder, 'papers.jsonl.gz'));
  const lines = gunzipSync(readFileSync(join(folder, 'papers.jsonl.gz')))
    .toString()
    .trimEnd()
    .split('\n');
  expect(lines.map((line) => JSON.parse(line))).toEqual(generate(123, 7));
  await expect(run(join(folder, 'missing', 'papers.jsonl'))).rejects.toThrow(/Cannot write .*no such file/);
});

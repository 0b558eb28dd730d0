import { UserError } from '../common/errors.js';
import type { StoredArray } from '../common/stored-array.js';
import type { Database, Run } from './connection.js';
import type { Lease } from './lease.js';

/** A server may go on serving a state for this long after it read it. */
export const STATE_LIFETIME_MS = 200;

export const FORMAT_VERSION = 2;

export interface DataState {
  dataset: StoredArray;
  dataDigest: string;
  paperCount: number;
  /** Of the graph, when it held this dataset. */
  generation: number;
}

/** The options that `train` was last given. */
export interface Training {
  settings: { method?: string; seed?: number; dimensions?: number; preset?: string };
  rivals?: { names: string[]; transformerYears?: number[] };
}

/** Which bundles make up a corpus. It is one property of one node, so that it changes all at once. */
export interface CorpusState {
  /** Absent in version 1. */
  format: number;
  /** The newest complete import. `merged` is null until a corpus of an older format is next imported or trained. */
  imported: DataState & { ledger: StoredArray; merged: StoredArray | null; isSynthetic: boolean };
  /** The newest complete model, and the data that it was trained on. */
  trained: (DataState & { model: StoredArray; checkpoints: StoredArray | null; modelId: string }) | null;
  training?: Training;
  /** What was served until a moment ago, and requests that began then may still be reading. */
  retired?: { at: number; generation: number; bundles: StoredArray[] }[];
}

export function requireCurrentFormat(name: string, state: CorpusState): CorpusState {
  if (state.format === FORMAT_VERSION) return state;
  throw new UserError(
    `"${name}" is still in an older release's format. Run \`surprisal corpus list\`, which upgrades it or tells why it cannot.`,
    'UNAVAILABLE',
  );
}

export const parseState = (name: string, json: string): CorpusState =>
  requireCurrentFormat(name, JSON.parse(json) as CorpusState);

export const servedData = ({ imported, trained }: CorpusState): DataState => trained ?? imported;

export const servedBundles = (state: CorpusState): StoredArray[] => [
  servedData(state).dataset,
  ...(state.trained ? [state.trained.model] : []),
];

/** The bundles of a state, by what the user would call them. */
export const partsOf = ({ imported, trained }: CorpusState) => ({
  records: imported.ledger,
  'merged records': imported.merged,
  papers: imported.dataset,
  'served papers': trained?.dataset,
  model: trained?.model,
  checkpoints: trained?.checkpoints,
});

export type Part = keyof ReturnType<typeof partsOf>;

/** The paper count of an import that waits for training, or null. */
export const pendingPaperCount = ({ imported, trained }: CorpusState): number | null =>
  trained && trained.dataDigest !== imported.dataDigest ? imported.paperCount : null;

/** Each corpus that has a complete import, by name, with its state as JSON. */
export async function readStates(database: Database): Promise<Map<string, string>> {
  return new Map(
    await database.read<[string, string]>(
      'MATCH (c:SurprisalCorpus) WHERE c.state IS NOT NULL RETURN c.name, c.state ORDER BY c.name',
    ),
  );
}

/** The names of the corpora that may have nodes, but have no complete import. */
export async function readUnfinished(database: Database): Promise<string[]> {
  const cypher = 'MATCH (c:SurprisalCorpus) WHERE c.state IS NULL RETURN c.name ORDER BY c.name';
  return (await database.read<[string]>(cypher)).flat();
}

/** As the leader has it. `graphIsCurrent` is false while an import writes the graph, or if one was cut short. */
export async function readState(
  lease: Lease,
): Promise<{ state: CorpusState | null; graphIsCurrent: boolean }> {
  const rows = await lease.write((run) =>
    run<[string | null, boolean]>(
      'MATCH (c:SurprisalCorpus {name: $corpus}) RETURN c.state, c.graphIsCurrent',
      { corpus: lease.corpus },
    ),
  );
  const [state, graphIsCurrent] = rows.at(0) ?? [null, true];
  return { state: state === null ? null : (JSON.parse(state) as CorpusState), graphIsCurrent };
}

/** Marks the graph as being written, and returns a generation that no earlier attempt has had. */
export async function beginGeneration(lease: Lease): Promise<number> {
  const [[generation]] = await lease.write((run) =>
    run<[number]>(
      `MERGE (c:SurprisalCorpus {name: $corpus})
       SET c.graphIsCurrent = false, c.generation = coalesce(c.generation, 0) + 1 RETURN c.generation`,
      { corpus: lease.corpus },
    ),
  );
  return generation;
}

export async function markGraphCurrent(run: Run, corpus: string): Promise<void> {
  await run('MATCH (c:SurprisalCorpus {name: $corpus}) SET c.graphIsCurrent = true', { corpus });
}

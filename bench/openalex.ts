// A whole download from a local stand-in for OpenAlex: 2,000 synthetic works that cite 50,000 others.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { UserError } from '../src/common/errors.js';
import { silent } from '../src/common/progress.js';
import type { RecordSink } from '../src/corpus/records/record.js';
import { fetchOpenAlex } from '../src/formats/openalex/fetch.js';
import { openAlexServer } from '../test/formats/support/openalex-server.js';

const [CITING, CITED] = [2000, 50_000];

const works = Array.from({ length: CITING + CITED }, (_, at) => ({
  id: `https://openalex.org/W${at}`,
  doi: `https://doi.org/10.5555/${at}`,
  publication_year: at < CITING ? 2020 : 2010,
  primary_location: { source: { id: `S${at % 300}`, display_name: `Journal ${at % 300}` } },
  authorships: [],
  referenced_works: Array.from(
    { length: at < CITING ? CITED / CITING : 0 },
    (_, n) => `W${CITING * (n + 1) + at}`,
  ),
}));

async function download(key: string, latencyMs: number, callsPerDay?: number) {
  const server = await openAlexServer(works, { latencyMs });
  server.budget.limit = callsPerDay;
  const home = mkdtempSync(join(tmpdir(), 'surprisal-openalex-'));
  const env = { OPENALEX_API_URL: server.url, OPENALEX_API_KEY: key, SURPRISAL_HOME: home };
  const start = performance.now();
  try {
    for (let days = 1; ; days++) {
      const calls: Record<string | symbol, number> = { paper: 0, part: 0 };
      const sink = new Proxy({}, { get: (_, method) => () => calls[method]++ }) as RecordSink;
      try {
        await fetchOpenAlex({ filter: 'publication_year:2020' }, sink, { env }, silent);
      } catch (error) {
        if (!(error instanceof UserError && error.code === 'LIMIT_EXCEEDED')) throw error;
        server.budget.used = 0;
        continue;
      }
      return {
        key: key !== '',
        'latency ms': latencyMs,
        days,
        works: calls.paper,
        'cited works': calls.part,
        requests: server.requests.length,
        refused: server.requests.filter(({ status }) => status !== 200).length,
        repeated: server.repeats(),
        seconds: Math.round((performance.now() - start) / 1000),
      };
    }
  } finally {
    server.close();
    rmSync(home, { recursive: true });
  }
}

// Each has a server of its own and mostly waits, so they run side by side.
const runs = ['', 'made-up-key'].flatMap((key) => [
  download(key, 20),
  download(key, 400),
  download(key, 400, 200),
]);
console.table(await Promise.all(runs));

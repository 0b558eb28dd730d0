import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { packageFile } from '../../src/common/package-files.js';
import { CORE_MEASURES } from '../../src/measures/score.js';
import type { Address } from '../../src/store/connection.js';
import { nodePeer } from './peers.js';

export const SURPRISAL = packageFile('dist/cli/main.js');

export const MEASURES = CORE_MEASURES.map((measure) => measure.toLowerCase());
export const NOVELTY = `novelty { ${MEASURES.map((measure) => `${measure} { score percentile }`).join(' ')} }`;

export interface Request {
  query: string;
  variables: Record<string, unknown>;
}

/** Starts a Node script that prints its address once it is ready. */
export async function startProcess(args: string[], env = {}) {
  const child = spawn(process.execPath, args, {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const [output] = await Promise.race([once(child.stdout, 'data'), exited]);
  const url = /http:\S+/.exec(String(output))?.[0];
  if (!url) throw new Error(`${args[0]} did not start. Has \`npm run build\` been run?`);
  const end = async (signal: NodeJS.Signals) => void (child.kill(signal), await exited);
  return { url, stop: () => end('SIGTERM'), kill: () => end('SIGKILL') };
}

export const startSurprisal = (env = {}) =>
  startProcess([SURPRISAL, 'serve', '--port', '0'], { ...env, SURPRISAL_TOKEN: '' });

/** Starts @neo4j/graphql on the same database, with the score properties that it is to serve. */
export function startNeo4jGraphql(address: Address, scores: unknown[] = []) {
  const folder = nodePeer('neo4j-graphql', [
    '@neo4j/graphql@7.6',
    '@apollo/server@5',
    'graphql@16',
    'neo4j-driver@5',
  ]);
  return startProcess([packageFile('bench/serving_neo4j_graphql.mjs'), folder], {
    NODE_ENV: 'production',
    PEER_ADDRESS: JSON.stringify(address),
    PEER_SCORES: JSON.stringify(scores),
  });
}

const headers = { 'content-type': 'application/json' };

export const post = async (url: string, request: Request): Promise<string> =>
  (await fetch(url, { method: 'POST', headers, body: JSON.stringify(request) })).text();

/** One request's data and time. An error ends the benchmark. */
export async function timed(url: string, request: Request) {
  const start = performance.now();
  const text = await post(url, request);
  const ms = performance.now() - start;
  const { data, errors } = JSON.parse(text);
  if (errors) throw new Error(errors[0].message);
  return { data, ms };
}

/** Keeps `clients` connections busy, each with requests of its own. An error ends the benchmark. */
export async function load(url: string, clients: number, seconds: number, next: () => Request) {
  const autocannon = createRequire(join(nodePeer('autocannon', ['autocannon@8']), 'index.js'))('autocannon');
  const requests = () =>
    Array.from({ length: 2000 }, () => ({ method: 'POST', headers, body: JSON.stringify(next()) }));
  const result = await autocannon({
    url,
    connections: clients,
    duration: seconds,
    timeout: 60,
    setupClient: (client: { setRequests(list: object[]): void }) => client.setRequests(requests()),
    verifyBody: (body: string) => body.startsWith('{"data":'),
  });
  const failures = result.errors + result.non2xx + result.mismatches;
  if (failures > 0) throw new Error(`${failures} requests to ${url} failed.`);
  return { perSecond: result.requests.average as number, p99: result.latency.p99 as number };
}

/** The resident memory of a Surprisal server, threads included. */
export async function megabytesOf(url: string): Promise<number> {
  const metrics = await (await fetch(new URL('/metrics', url))).text();
  return Math.round(Number(/^process_resident_memory_bytes (\d+)/m.exec(metrics)?.[1]) / 1e6);
}

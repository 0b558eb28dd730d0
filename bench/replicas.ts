// Usage: npx tsx bench/replicas.ts [PAPERS] [CLIENTS]
// Two API processes serve one Neo4j behind nginx, all on 127.0.0.1. Under load a new model is published, and then one
// process is killed. No request may fail or mix the models. It needs `nginx` on the PATH.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import getPort from 'get-port';
import pRetry from 'p-retry';
import { packageFile } from '../src/common/package-files.js';
import { withModelChange } from './support/model-change.js';
import { startSurprisal } from './support/serve.js';

const [papers = 10_000, clients = 16] = process.argv.slice(2).map(Number);
const PHASE_MS = 5000;

/** The proxy of docker-compose.yml, with these addresses in place of Docker's. */
async function startProxy(folder: string, replicas: string[]) {
  const host = `127.0.0.1:${await getPort({ host: '127.0.0.1' })}`;
  const site = readFileSync(packageFile('nginx.conf'), 'utf8')
    .replace(/resolver .*;/, '')
    .replace(/server api:.*;/, replicas.map((url) => `server ${new URL(url).host};`).join(' '))
    .replace(/listen .*;/, `listen ${host};`);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events {} http { access_log off; ${temporary.join(' ')}\n${site}}`,
  );
  const nginx = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'nginx.log'], { stdio: 'inherit' });
  await once(nginx, 'spawn');
  const exited = once(nginx, 'exit');
  await pRetry(() => fetch(`http://${host}/readyz`), { retries: 8, minTimeout: 50 });
  return { url: `http://${host}/graphql`, stop: async () => void (nginx.kill(), await exited) };
}

async function answeredBy(url: string): Promise<number> {
  const metrics = await (await fetch(new URL('/metrics', url))).text();
  return Number(/^surprisal_request_duration_seconds_count\{code="OK"\} (\d+)/m.exec(metrics)?.[1] ?? 0);
}

await withModelChange(papers, async ({ env, folder, underLoad, publish }) => {
  const replicas = await Promise.all([startSurprisal(env), startSurprisal(env)]);
  const urls = replicas.map(({ url }) => url);
  try {
    const proxy = await startProxy(folder, urls);
    await underLoad(proxy.url, clients, async (responses) => {
      await sleep(PHASE_MS);
      await publish();
      await sleep(PHASE_MS);
      const answered = await Promise.all(urls.map(answeredBy));
      await replicas[0].kill();
      const before = responses();
      await sleep(PHASE_MS);
      console.log(
        `The two processes answered ${answered.join(' and ')} requests before the first was killed.`,
      );
      console.log(`The second answered ${responses() - before} after that.`);
      if (answered.includes(0) || responses() === before) process.exitCode = 1;
    }).finally(proxy.stop);
  } finally {
    await Promise.all(replicas.map(({ stop }) => stop()));
  }
});

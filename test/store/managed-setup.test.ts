import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { silent } from '../../src/common/progress.js';
import { fetchJars } from '../../src/store/managed/installer/jars.js';
import { findJava } from '../../src/store/managed/java.js';
import { memoryFor } from '../../src/store/managed/memory.js';

const scratch = mkdtempSync(join(tmpdir(), 'surprisal-setup-'));
const newFolder = () => mkdtempSync(join(scratch, 'folder '));
afterAll(() => rmSync(scratch, { recursive: true }));

describe('fetching jars', () => {
  // The SHA-256 of "abc", from FIPS 180-2.
  const ABC = 'ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad';
  const checksums = { 'org/a/a.jar': ABC, 'org/b/b.jar': ABC };

  async function mirror(answer) {
    const requests = [];
    const server = createServer((request, response) => answer(response, requests.push(request.url)));
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
    onTestFinished(() => void server.close());
    return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/maven`, requests };
  }

  it('retries a cut download and a busy server', async () => {
    const { url } = await mirror((response, nth) => {
      if (nth === 1) response.writeHead(200, { 'content-length': 3 }).write('a', () => response.destroy());
      else if (nth === 2) response.writeHead(503).end();
      else response.end('abc');
    });
    const folder = newFolder();
    const done = [];
    await fetchJars(checksums, url, folder, (_, count) => done.push(count));
    expect(readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'))).toEqual([
      'abc',
      'abc',
    ]);
    expect(done).toEqual([0, 1, 2]);
  });

  it('fetches again only what is damaged', async () => {
    const { url, requests } = await mirror((response) => response.end('abc'));
    const folder = newFolder();
    writeFileSync(join(folder, 'a.jar'), 'abc');
    writeFileSync(join(folder, 'b.jar'), 'ab');
    await fetchJars(checksums, url, folder, silent);
    await fetchJars(checksums, url, folder, silent);
    expect(requests).toEqual(['/maven/org/b/b.jar']);
  });

  it.each([
    ['other bytes', 200, /SHA-256 is not the pinned one.*SURPRISAL_MAVEN_MIRROR/],
    ['a missing jar', 404, /\.jar: HTTP 404/],
  ])('keeps nothing when given %s', async (_, status, message) => {
    const { url } = await mirror((response) => response.writeHead(status).end('abd'));
    const folder = newFolder();
    await expect(fetchJars(checksums, url, folder, silent)).rejects.toThrow(message);
    expect(readdirSync(folder)).toEqual([]);
  });

  it('refuses a mirror that is no address', async () => {
    await expect(fetchJars(checksums, 'my mirror', newFolder(), silent)).rejects.toThrow(
      /must be an address/,
    );
  });
});

describe('finding Java', () => {
  function javaHome(version) {
    const home = newFolder();
    mkdirSync(join(home, 'bin'));
    writeFileSync(join(home, 'bin/java'), `#!/bin/sh\necho 'openjdk version "${version}"' >&2`, {
      mode: 0o755,
    });
    return home;
  }
  const pathOf = (...versions) => versions.map((version) => join(javaHome(version), 'bin')).join(delimiter);

  it('prefers JAVA_HOME, and passes over unsupported versions', async () => {
    expect((await findJava({ JAVA_HOME: javaHome('21.0.4'), PATH: pathOf('17.0.2') })).version).toBe(21);
    expect((await findJava({ JAVA_HOME: javaHome('25'), PATH: pathOf('11.0.1', '17.0.2') })).version).toBe(
      17,
    );
  });

  it('names what it found and the ways out', async () => {
    await expect(findJava({ PATH: pathOf('1.8.0_292') })).rejects.toThrow(
      /needs Java 17 or 21, but .* is Java 8/,
    );
    await expect(findJava({ PATH: newFolder() })).rejects.toThrow(
      /there is none.*JAVA_HOME.*NEO4J_URI.*Docker/s,
    );
  });
});

describe('sizing memory', () => {
  it.each([
    [1, { heap: 384, pageCache: 204 }],
    [10, { heap: 2048, pageCache: 2048 }],
    [256, { heap: 3072, pageCache: 6144 }],
  ])('suits %d GB', (gigabytes, memory) => {
    expect(memoryFor({}, gigabytes * 2 ** 30)).toEqual(memory);
  });

  it('follows the settings', () => {
    const settings = { SURPRISAL_NEO4J_HEAP: '8G', SURPRISAL_NEO4J_PAGECACHE: '512m' };
    expect(memoryFor(settings)).toEqual({ heap: 8192, pageCache: 512 });
    expect(() => memoryFor({ SURPRISAL_NEO4J_HEAP: '8' })).toThrow('SURPRISAL_NEO4J_HEAP is "8"');
  });
});

// Rewrites the list of jars that make up the managed Neo4j. Needs Maven.
//   npx tsx scripts/pin-neo4j-jars.ts 5.26.30
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, sep } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { packageFile } from '../src/common/package-files.js';

const version = process.argv[2] ?? '';
if (!/^\d+\.\d+\.\d+$/.test(version)) throw new Error('Give the Neo4j version to pin, such as 5.26.30.');

const project = mkdtempSync(join(tmpdir(), 'neo4j-jars-'));
const repository = join(project, 'repository');
try {
  writeFileSync(
    join(project, 'pom.xml'),
    `<project>
      <modelVersion>4.0.0</modelVersion>
      <groupId>surprisal</groupId><artifactId>jars</artifactId><version>1</version>
      <dependencies><dependency>
        <groupId>org.neo4j</groupId><artifactId>neo4j</artifactId><version>${version}</version>
      </dependency></dependencies>
    </project>`,
  );
  execFileSync(
    'mvn',
    [
      '--quiet',
      '--strict-checksums',
      'dependency:copy-dependencies',
      '-DincludeScope=runtime',
      '-Dmdep.useRepositoryLayout',
      `-DoutputDirectory=${repository}`,
    ],
    { cwd: project, stdio: 'inherit' },
  );
  const checksums = readdirSync(repository, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.jar'))
    .sort()
    .map((path) => [
      path.replaceAll(sep, '/'),
      createHash('sha256')
        .update(readFileSync(join(repository, path)))
        .digest('hex'),
    ]);
  const source = `// Written by scripts/pin-neo4j-jars.ts.
    export const NEO4J_VERSION = '${version}';

    /** The SHA-256 of each jar, by its path in a Maven repository. */
    export const JAR_CHECKSUMS = ${JSON.stringify(Object.fromEntries(checksums))};`;
  const filepath = packageFile('src/store/managed/installer/pinned-jars.ts');
  writeFileSync(filepath, await format(source, { ...(await resolveConfig(filepath)), filepath }));
  console.log(`Pinned ${checksums.length} jars of Neo4j ${version}.`);
} finally {
  rmSync(project, { recursive: true });
}

#!/usr/bin/env bash
# Installs the product outside the checkout and runs its main job. Give a package to install, such as a git URL,
# or nothing to pack the current build. It uses the database of SURPRISAL_HOME, and deletes its corpus afterwards.
set -euo pipefail
folder=$(mktemp -d)
server=
trap 'if [ -n "$server" ]; then kill $server; fi; rm -rf "$folder"' EXIT

package=${1:-$folder/$(cd "$(dirname "$0")/.." && npm pack --silent --ignore-scripts --pack-destination "$folder" | tail -1)}
cd "$folder"
echo '{ "private": true }' >package.json
npm install --silent "$package"
surprisal=node_modules/.bin/surprisal

$surprisal generate --papers 1500 --output papers.jsonl.gz
$surprisal import papers.jsonl.gz --corpus packed | grep '1,500 added'
$surprisal train --corpus packed | grep 'Fitted on'
$surprisal serve --port 0 >serve.log & server=$!
until url=$(grep -om1 'http://.*/graphql' serve.log); do kill -0 $server; sleep 0.2; done

node --input-type=module - "$url" <<'JS'
import assert from 'node:assert';
import { readFileSync } from 'node:fs';
import * as library from 'surprisal';

const url = process.argv[2];
const query = readFileSync('node_modules/surprisal/examples/novelty-or-size.graphql', 'utf8');
const body = JSON.stringify({ query, variables: { corpus: 'packed' } });
const answer = await (await fetch(url, { method: 'POST', headers: { 'content-type': 'application/json' }, body })).text();
assert.match(answer, /^{"data":.*"hitRate":0\.\d/);

const page = await (await fetch(new URL('/', url))).text();
const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(page)[1], url));
assert.equal(script.status, 200);
assert(Object.keys(library).length > 0);
JS
$surprisal corpus delete packed
echo "The installed product works on Node $(node --version)."

// Bundles the dashboard into dist/dashboard, with the example queries for its editor.
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { build } from 'esbuild';

const examples = readdirSync('examples')
  .filter((file) => file.endsWith('.graphql'))
  .map((file) => [basename(file, '.graphql'), readFileSync(`examples/${file}`, 'utf8')]);

await build({
  entryPoints: ['main.tsx', 'style.css', 'index.html', 'icon.svg'].map((file) => `src/dashboard/${file}`),
  outdir: 'dist/dashboard',
  loader: { '.html': 'copy', '.svg': 'copy' },
  define: { EXAMPLES: JSON.stringify(JSON.stringify(Object.fromEntries(examples))) },
  bundle: true,
  splitting: true,
  // Fixed names, so that the page can ask for the shared chunk before main.js does.
  chunkNames: '[name]',
  minify: true,
  format: 'esm',
  target: 'es2023',
});

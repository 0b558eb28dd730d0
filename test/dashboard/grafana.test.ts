import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { execute, syntheticView } from '../support/views.js';

const { panels, templating } = JSON.parse(readFileSync('docs/recipes/grafana.json', 'utf8'));
const targets = [
  ...panels.flatMap((panel) => panel.targets),
  ...templating.list.flatMap(({ query }) => query.infinityQuery ?? []),
];

const at = (value, path: string) => path.split('.').reduce((parent, name) => parent?.[name], value);

test('each query of the Grafana dashboard fills the columns that it names', async () => {
  const view = await syntheticView(1000);
  expect(targets).toHaveLength(7);
  for (const { url_options, root_selector, columns } of targets) {
    const query = url_options.body_graphql_query
      .replaceAll('${corpus}', view.name)
      .replaceAll('${measure}', 'CONTEXT');
    const answer = await execute(view, query);
    expect(answer.errors, query).toBeUndefined();
    const row = [at(answer, root_selector)].flat().at(-1);
    for (const { selector, type } of columns) {
      expect(typeof at(row, selector), selector).toBe(type === 'number' ? 'number' : 'string');
    }
  }
});

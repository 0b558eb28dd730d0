import js from '@eslint/js';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import importX from 'eslint-plugin-import-x';
import tseslint from 'typescript-eslint';

// Data runs one way. Each folder may import only itself, src/common and the folders listed here.
const mayImport = {
  common: [],
  corpus: [],
  statistics: [],
  formats: ['corpus'],
  tables: ['corpus'],
  model: ['corpus', 'statistics'],
  measures: ['corpus', 'statistics', 'model'],
  analyses: ['corpus', 'statistics', 'model', 'measures'],
  store: ['corpus', 'model', 'measures'],
  jobs: ['corpus', 'statistics', 'formats', 'tables', 'model', 'measures', 'analyses', 'store'],
  api: ['corpus', 'statistics', 'model', 'measures', 'analyses', 'store'],
  dashboard: [],
};

const onlyIn = (folder, group) => ({ folder, group, message: `Only src/${folder} may import this.` });
const confinedPackages = [
  onlyIn('model', ['@tensorflow/*']),
  onlyIn('store', ['neo4j-driver']),
  onlyIn('tables', ['@duckdb/*']),
];

export default tseslint.config(
  { ignores: ['dist', 'src/api/generated'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [tseslint.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { 'import-x': importX },
    settings: {
      'import-x/resolver-next': [createTypeScriptImportResolver()],
      'import-x/extensions': ['.ts', '.tsx'],
    },
    rules: {
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-restricted-paths': [
        'error',
        {
          zones: Object.entries(mayImport).map(([folder, others]) => ({
            target: `./src/${folder}`,
            from: './src',
            except: [...new Set([folder, 'common', ...others])].map((name) => `./${name}`),
          })),
        },
      ],
    },
  },
  {
    // What is published gets its missing numbers as null from an accessor, and so has no NaN to remember.
    files: ['src/{api,cli,jobs/export}/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'Identifier[name=/^(NaN|isNaN|orNull)$/]',
          message: 'Use an accessor that gives `number | null`, such as noveltyOf.',
        },
      ],
    },
  },
  [...Object.keys(mayImport), 'cli'].map((folder) => ({
    files: [`src/${folder}/**`],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: confinedPackages
            .filter((rule) => rule.folder !== folder)
            .map(({ group, message }) => ({ group, message })),
        },
      ],
    },
  })),
);

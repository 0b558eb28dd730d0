#!/usr/bin/env node
import { Command } from 'commander';
import { UserError } from '../common/errors.js';
import { release } from '../common/release.js';
import { endProgress, printable } from './output.js';

// Only the command that was asked for is loaded, so that none waits for the others' libraries.
const COMMANDS: Record<string, () => Promise<Command>> = {
  demo: async () => (await import('./demo.js')).demoCommand,
  import: async () => (await import('./import.js')).importCommand,
  names: async () => (await import('./names.js')).namesCommand,
  train: async () => (await import('./train.js')).trainCommand,
  serve: async () => (await import('./serve.js')).serveCommand,
  query: async () => (await import('./query.js')).queryCommand,
  evaluate: async () => (await import('./evaluate.js')).evaluateCommand,
  compare: async () => (await import('./compare.js')).compareCommand,
  regress: async () => (await import('./regress.js')).regressCommand,
  report: async () => (await import('./report.js')).reportCommand,
  score: async () => (await import('./score.js')).scoreCommand,
  export: async () => (await import('./export.js')).exportCommand,
  corpus: async () => (await import('./corpus.js')).corpusCommand,
  generate: async () => (await import('./generate.js')).generateCommand,
  db: async () => (await import('./db.js')).dbCommand,
  doctor: async () => (await import('./doctor.js')).doctorCommand,
  'build-native': async () => (await import('./build-native.js')).buildNativeCommand,
};

const program = new Command('surprisal')
  .description('How surprising is a paper or patent? Hypergraph novelty as a GraphQL API over Neo4j.')
  .version(release)
  .addHelpText(
    'after',
    `
Settings:
  SURPRISAL_HOME    where Surprisal keeps its own Neo4j
  SURPRISAL_MEMORY  how much of a large corpus to keep loaded, such as 4g (default: a quarter of the memory)
  NEO4J_URI         use this server instead, with NEO4J_USERNAME, NEO4J_PASSWORD and NEO4J_DATABASE`,
  );

// A reader such as `head` may close the pipe once it has enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  const asked = process.argv[2];
  for (const load of Object.hasOwn(COMMANDS, asked) ? [COMMANDS[asked]] : Object.values(COMMANDS)) {
    program.addCommand(await load());
  }
  await program.parseAsync();
} catch (error) {
  endProgress();
  // A failed system call, such as a missing file or a full disk, already names its path and its cause.
  const isExplained = error instanceof UserError || (error instanceof Error && 'syscall' in error);
  console.error(isExplained ? `error: ${printable(error.message)}` : error);
  process.exitCode = 1;
}

import { Command } from 'commander';
import { UserError } from '../common/errors.js';
import { formatCount } from '../common/format.js';
import { surprisalHome } from '../common/settings.js';
import { backUpManaged, restoreManaged } from '../store/managed/backup.js';
import { managedStatus, startManaged, stopManaged } from '../store/managed/server.js';
import { printResult, progressBar } from './output.js';

interface Options {
  json?: boolean;
  force?: boolean;
  credentials?: boolean;
}

export const dbCommand = new Command('db').hook('preAction', () => {
  if (!process.env.NEO4J_URI) return;
  throw new UserError(
    "NEO4J_URI names a server that is not Surprisal's to control. Use that server's own tools, check it " +
      'with `surprisal doctor`, or unset NEO4J_URI to use the managed database.',
  );
});

const subcommand = (usage: string, description: string) =>
  dbCommand.command(usage).description(description).option('--json', 'print the result as JSON');

subcommand('start', 'start Neo4j, downloading it the first time').action(async (options: Options) => {
  const { uri, started } = await startManaged(surprisalHome(), progressBar());
  printResult(
    options,
    { uri, started },
    () => `Neo4j ${started ? 'started' : 'was already running'} at ${uri}.`,
  );
});

subcommand('stop', 'stop Neo4j; its data stays').action(async (options: Options) => {
  const stopped = await stopManaged(surprisalHome());
  printResult(options, { stopped }, () => (stopped ? 'Neo4j stopped.' : 'Neo4j was not running.'));
});

subcommand('status', 'say whether Neo4j is running, and where')
  .option('--credentials', 'also print the username and password, for Cypher clients')
  .action(async (options: Options) => {
    const home = surprisalHome();
    const status = await managedStatus(home);
    if (status.state === 'stopped') {
      const advice = 'Start it with `surprisal db start`.';
      if (options.credentials)
        throw new UserError(`Neo4j is stopped, so it has no address. ${advice}`, 'UNAVAILABLE');
      return printResult(options, { ...status, home }, () => `Neo4j is stopped (home ${home}). ${advice}`);
    }
    const { state, uri, pid, username, password } = status;
    const summary = `Neo4j is ${state} at ${uri} (process ${pid}, home ${home}).`;
    if (!options.credentials) return printResult(options, { state, uri, pid, home }, () => summary);
    printResult(
      options,
      { state, uri, pid, home, username, password },
      () => `${summary}\nUsername: ${username}\nPassword: ${password}`,
    );
  });

subcommand('backup <file>', 'write every corpus and model to one file; Neo4j pauses meanwhile')
  .option('--force', 'replace the file if it exists')
  .action(async (file: string, options: Options) => {
    const bytes = await backUpManaged(surprisalHome(), file, {
      force: options.force,
      progress: progressBar(),
    });
    printResult(options, { file, bytes }, () => `Backed up to ${file} (${formatCount(bytes)} bytes).`);
  });

subcommand('restore <file>', 'put back the database that a backup holds')
  .option('--force', 'replace the existing database, with every corpus in it')
  .action(async (file: string, options: Options) => {
    await restoreManaged(surprisalHome(), file, { force: options.force, progress: progressBar() });
    printResult(options, { file }, () => `Restored ${file}. Restart \`surprisal serve\` if it is running.`);
  });

import type { Progress } from '../../../common/progress.js';
import { runAdminTool } from '../../managed/admin-tool.js';
import type { Layout } from '../../managed/layout.js';
import { memoryFor } from '../../managed/memory.js';
import type { CsvInput } from './write-csv.js';

const STEP = 'Importing the graph in bulk';
/** The importer keeps its large tables outside the heap. */
const MOST_HEAP_MEGABYTES = 1280;
const LEAST_READ_BUFFER = 4 << 20;
/** Roughly the share of the time that has passed when each of the importer's four stages ends. */
const STAGE_ENDS = [0, 15, 45, 85, 100];

/** Follows the importer's output, which has a line such as "(2/4) …" for a stage and "… 35% …" within it. */
function followOutput(progress: Progress): (text: string) => void {
  let stage = 1;
  let unfinishedLine = '';
  return (text) => {
    const lines = (unfinishedLine + text).split('\n');
    unfinishedLine = lines.pop() ?? '';
    for (const line of lines) {
      stage = Number(/^\(([1-4])\/4\)/.exec(line)?.[1] ?? stage);
      const percent = /^[. -]+(\d+)%/.exec(line)?.[1];
      const [from, to] = STAGE_ENDS.slice(stage - 1);
      if (percent) progress(STEP, Math.round(from + ((to - from) * Number(percent)) / 100), 100);
    }
  };
}

/** Builds the database of `aside` from files in its root folder. */
export function runImporter(
  aside: Layout,
  inputs: CsvInput[],
  progress: Progress,
  signal: AbortSignal,
): Promise<void> {
  const multiline = inputs.filter(({ isMultiline }) => isMultiline).map(({ file }) => file);
  const command = [
    ...['import', 'full', 'neo4j', '--verbose'],
    // The files give Neo4j's own ids, so the importer has no ids to sort and look up.
    '--id-type=actual',
    '--array-delimiter=U+001F',
    '--bad-tolerance=0',
    `--read-buffer-size=${Math.max(LEAST_READ_BUFFER, ...inputs.map(({ longestRowBytes }) => 2 * longestRowBytes))}`,
    ...(multiline.length > 0
      ? ['--multiline-fields-format=v2', `--multiline-fields=${multiline.join(',')}`]
      : []),
    ...inputs.map(({ kind, name, file }) => `--${kind}=${name}=${file}`),
  ];
  const heap = Math.min(memoryFor().heap, MOST_HEAP_MEGABYTES);
  return runAdminTool(aside, STEP, command, { progress, signal, heap, onOutput: followOutput(progress) });
}

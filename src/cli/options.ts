import { InvalidArgumentError, Option } from 'commander';

export const RELATIVE_TO_CORPUS =
  'Scores and ranks are relative to this corpus, which should be a whole field and not a hand-picked sample.';

export const corpusOption = (): Option => new Option('--corpus <name>', 'the corpus').makeOptionMandatory();

export const jsonOption = (): Option => new Option('--json', 'print the report as JSON');

export const forceOption = (): Option =>
  new Option('--force', 'replace the output file even if it is not an earlier output of the same kind');

export const wholeNumberIn =
  (least: number, most: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };

export const wholeNumber = wholeNumberIn(0, 2 ** 31 - 1);

/** For an option that may be repeated. */
export const repeated = (text: string, earlier: string[] = []): string[] => [...earlier, text];

/** For an option that takes values parted by commas, and may be repeated. */
export const commaList = (text: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean),
];

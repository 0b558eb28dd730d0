import { Option } from 'commander';

export const forceOption = (): Option =>
  new Option('--force', 'replace the output file even if it is not an earlier output of the same kind');

import type { Training } from '../store/corpus-state.js';

/** What `train` is given. Whatever it leaves out is as the corpus was last trained. */
export interface TrainOptions extends Partial<Training> {
  /** Forgets the earlier options first. */
  defaults?: boolean;
  transformerYears?: number[];
}

const stated = <Values extends object>(values?: Values) =>
  Object.fromEntries(
    Object.entries(values ?? {}).filter(([, value]) => value !== undefined),
  ) as Partial<Values>;

export function trainingAfter(last: Training | undefined, options: TrainOptions): Training {
  const earlier = options.defaults ? undefined : last;
  const given = stated(options.settings);
  // A preset belongs to the published procedure.
  const settings = { ...earlier?.settings, ...(given.method === 'em' && { preset: undefined }), ...given };
  const names = options.rivals?.names ?? earlier?.rivals?.names ?? [];
  const transformerYears =
    options.transformerYears ??
    options.rivals?.transformerYears ??
    (names.includes('transformer') ? earlier?.rivals?.transformerYears : undefined);
  return { settings, rivals: names.length > 0 || transformerYears ? { names, transformerYears } : undefined };
}

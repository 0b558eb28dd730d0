// A click on a bin puts its percentile ranges in the URL, and a dialog lists the papers in them.
import * as Plot from '@observablehq/plot';
import { useEffect, useRef } from 'preact/hooks';
import { PaperList } from '../../parts/paper-list.js';
import { linkWith, listParam, setParams } from '../../route.js';
import { measureName, type Ranking } from '../../words.js';
import type { Selection } from './selection.js';

export const CITATIONS = 'CITATIONS';

type Range = [measure: string, ranking: Ranking, from: number, to: number];

/** A figure uses only papers that have both percentiles, which a whole range asks for. */
export const ranked = (measure: string): Range => [measure, 'RAW', 0, 100];

export const binLink = (...ranges: Range[]): string =>
  linkWith({ bin: ranges.map((range) => range.join('~')) });

/** Links to bins carry the rest of the URL, so a chart that has them is drawn again when this changes. */
export const withoutBin = (): string => linkWith({ bin: null });

export const spanText = (from: number, to: number): string => `${+from.toFixed(1)}–${+to.toFixed(1)}`;

/** A link over the whole height of each bin. */
export const binColumns = <Row,>(
  rows: Row[],
  edges: Plot.RectOptions,
  href: (row: Row) => string,
  title: (row: Row) => string,
) =>
  Plot.rect(rows, {
    ...edges,
    href,
    title,
    ariaLabel: title,
    tip: 'x',
    fill: 'transparent',
    className: 'bins',
  });

export function BinPapers({ measure, ranking, cohort, filter }: Selection) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);

  const ranges = listParam('bin').map((text) => {
    const [name, rangeRanking, from, to] = text.split('~');
    return { measure: name === CITATIONS ? null : name, ranking: rangeRanking, cohort, from: +from, to: +to };
  });
  const description = ranges
    .filter(({ from, to }) => to - from < 100)
    .map((range) => {
      const name = range.measure ? `${measureName(range.ranking)} ${measureName(range.measure)}` : 'citation';
      return `${name.toLowerCase()} percentile ${spanText(range.from, range.to)}`;
    });
  return (
    <dialog ref={dialog} aria-label="Papers in the bin" onClose={() => setParams({ bin: null })}>
      <form method="dialog">
        <h2>
          Papers at {description.join(' and ')}
          {cohort === 'YEAR_AND_TYPE' && ', within year and type'}
        </h2>
        <button>Close</button>
      </form>
      <PaperList measure={measure} ranking={ranking} filter={{ ...filter, percentiles: ranges }} />
    </dialog>
  );
}

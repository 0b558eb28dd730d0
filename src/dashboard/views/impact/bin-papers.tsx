import { useLayoutEffect, useRef } from 'preact/hooks';
import { downToTenths } from '../../../common/format.js';
import { CITATION_COUNT, sizeColumn, type Column } from '../../parts/papers/columns.js';
import { PaperList } from '../../parts/papers/paper-list.js';
import { listParam, setParams } from '../../route.js';
import { capitalised, COHORTS, fixed, measureName, MEASURES } from '../../words.js';
import { CITATIONS, spanText } from './bins.js';
import { outcomeName, type Selection } from './selection.js';

const rangesOf = ({ cohort, outcome }: Selection) =>
  listParam('bin').map((text) => {
    const [name, ranking, from, to] = text.split('~');
    const subject = name === CITATIONS ? { measure: null, outcome } : { measure: name, outcome: null };
    return { ...subject, ranking, cohort, from: Number(from), to: Number(to) };
  });

type Range = ReturnType<typeof rangesOf>[number];

const nameOf = (range: Range) =>
  range.measure ? `${range.ranking} ${measureName(range.measure)}`.toLowerCase() : outcomeName(range);

/** The very percentile that the range picks by. */
function columnOf(range: Range): Column<number | null> {
  const { measure, outcome, ranking, cohort } = range;
  const window = outcome && `{ kind: ${outcome.kind}, years: ${outcome.years} }`;
  return {
    title: range.measure || outcome ? capitalised(nameOf(range)) : 'Citation percentile',
    field: `percentile(measure: ${measure}, outcome: ${window}, ranking: ${ranking}, cohort: ${cohort})`,
    cell: (percentile) => fixed(percentile && downToTenths(percentile)),
  };
}

/** The papers of the bin in the address. */
export function BinPapers(selection: Selection) {
  const { cohort, filter } = selection;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);

  const ranges = rangesOf(selection);
  const first = ranges.find((range) => range.measure);
  const [measure, ranking] = [first?.measure ?? selection.measure, first?.ranking ?? selection.ranking];
  const description = ranges
    .filter(({ from, to }) => to - from < 100)
    .map((range) => `${spanText(range.from, range.to)} by ${nameOf(range)}`);
  return (
    <dialog ref={dialog} aria-label="Papers in the bin" onClose={() => setParams({ bin: null })}>
      <form method="dialog">
        <h2>Papers at percentile {description.join(' and ')}</h2>
        <button>Close</button>
      </form>
      <PaperList
        filter={{ ...filter, percentiles: ranges }}
        orderBy={{ by: 'NOVELTY', measure, ranking, cohort }}
        orderText={`the highest first, with percentiles within their ${COHORTS[cohort].toLowerCase()}`}
        columns={[...ranges.map(columnOf), sizeColumn(measure), CITATION_COUNT]}
        params={{ measure: measure in MEASURES ? measure : null }}
        empty="No paper is in this bin."
      />
    </dialog>
  );
}

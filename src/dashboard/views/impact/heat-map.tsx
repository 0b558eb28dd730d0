import * as Plot from '@observablehq/plot';
import { counted } from '../../../common/format.js';
import { useQuery } from '../../api.js';
import { Chart } from '../../charts/chart.js';
import {
  BLUE,
  GREY,
  PERCENTILE_AXIS,
  ROOM_FOR_SIZES,
  sizeRow,
  sizeText,
  VERMILION,
} from '../../charts/theme.js';
import { SAMPLE, SampleNote, type Sample } from '../../parts/sample.js';
import { fixed, measureName, percent, RANKINGS, sizeLabel, sizeNoun } from '../../words.js';
import { binLink, binTargets, CITATIONS, ranked, spanText, withoutBin } from './bins.js';
import { ASKED, NOTHING_SELECTED, QUESTION, type Selection } from './selection.js';

const HIT_GRID = `query HitGrid(
  ${QUESTION}, $measures: [Measure!]!, $ranking: Ranking!, $hitPercentile: Float!
) {
  corpus(name: $corpus) {
    hitGrid(measures: $measures, ranking: $ranking, hitPercentile: $hitPercentile, ${ASKED}, bins: 10) {
      rows { xFrom xTo yFrom yTo paperCount xMeanSize yMeanSize hitRate hitRateLow hitRateHigh baseRate }
      ${SAMPLE}
    }
  }
}`;

/** Only cells that hold papers, so nothing is null. */
type Cell = Record<
  `${'x' | 'y'}${'From' | 'To' | 'MeanSize'}` | `hitRate${'' | 'Low' | 'High'}` | 'paperCount' | 'baseRate',
  number
>;

/** In a cell with fewer expected hits than this, one paper would decide the colour. */
const LEAST_EXPECTED_HITS = 2;

/** Fixed, so that any two maps can be compared. */
const LIFT_COLOURS = {
  type: 'linear',
  domain: [0, 1, 2, 4],
  range: [BLUE, '#f1f1ef', '#e69a63', VERMILION],
  clamp: true,
} as const;

const meanSizes = (cells: Cell[], axis: 'x' | 'y') =>
  [...Map.groupBy(cells, (cell) => (cell[`${axis}From`] + cell[`${axis}To`]) / 2)].map(([centre, group]) => ({
    centre,
    size:
      group.reduce((sum, cell) => sum + cell.paperCount * cell[`${axis}MeanSize`], 0) /
      group.reduce((sum, cell) => sum + cell.paperCount, 0),
  }));

export function HeatMap({ measure, ranking, cohort, hitPercentile, outcome, filter }: Selection) {
  const measures = ['CONTENT', measure === 'CONTENT' ? 'CONTEXT' : measure];
  const [xName, yName] = measures.map(measureName);
  const query = useQuery<{ hitGrid: { rows: Cell[]; sample: Sample } }>(HIT_GRID, {
    measures,
    ranking,
    cohort,
    hitPercentile,
    outcome,
    filter,
  });
  const leastPapers = (100 * LEAST_EXPECTED_HITS) / (100 - hitPercentile);
  const isThin = (cell: Cell) => cell.paperCount < leastPapers;
  const describe = (cell: Cell) =>
    `${xName} ${spanText(cell.xFrom, cell.xTo)}, ${yName.toLowerCase()} ${spanText(cell.yFrom, cell.yTo)}: ${counted(cell.paperCount, 'paper')}\n` +
    `Hit rate ${percent(cell.hitRate)} (${percent(cell.hitRateLow)} to ${percent(cell.hitRateHigh)})\n` +
    `On average ${fixed(cell.xMeanSize)} keywords and ${fixed(cell.yMeanSize)} ${sizeNoun(measures[1])}s`;
  const href = (cell: Cell) =>
    binLink(
      [measures[0], ranking, cell.xFrom, cell.xTo],
      [measures[1], ranking, cell.yFrom, cell.yTo],
      ranked(CITATIONS),
    );
  const edges = { x1: 'xFrom', x2: 'xTo', y1: 'yFrom', y2: 'yTo', inset: 0.5 };

  return (
    <Chart
      title={`Hits by content and ${yName.toLowerCase()} surprise, ${RANKINGS[ranking].toLowerCase()}`}
      query={query}
      rows={({ hitGrid }) => hitGrid.rows.filter(({ paperCount }) => paperCount > 0)}
      empty={NOTHING_SELECTED}
      variant={withoutBin()}
      caption={({ hitGrid }) => (
        <>
          A dot marks a cell of under {leastPapers} papers, too few to colour. Grey figures are the mean
          lengths of the lists. Select a cell to list its papers. <SampleNote sample={hitGrid.sample} />
        </>
      )}
      drawing={(cells, width) => ({
        ...ROOM_FOR_SIZES,
        height: Math.min(width, 400),
        marginRight: 40,
        color: LIFT_COLOURS,
        ramp: {
          label: 'Hits, against papers in general',
          ticks: [0, 1, 2, 4],
          tickFormat: (lift: number) => `${lift === 4 ? '≥' : ''}${lift}×`,
        },
        x: { ...PERCENTILE_AXIS, label: `${xName} percentile` },
        y: { ...PERCENTILE_AXIS, label: `${yName} percentile` },
        marks: [
          Plot.rect(
            cells.filter((cell) => !isThin(cell)),
            { ...edges, fill: (cell: Cell) => cell.hitRate / cell.baseRate || 0, className: 'cells' },
          ),
          Plot.dot(cells.filter(isThin), {
            x: (cell: Cell) => cell.xFrom + 5,
            y: (cell: Cell) => cell.yFrom + 5,
            r: 1.5,
            fill: GREY,
          }),
          sizeRow(
            measures[0],
            meanSizes(cells, 'x'),
            (row) => row.centre,
            (row) => row.size,
          ),
          Plot.text(meanSizes(cells, 'y'), {
            y: 'centre',
            text: ({ size }) => sizeText(size as number),
            frameAnchor: 'right',
            dx: 30,
            fill: GREY,
          }),
          Plot.text([sizeLabel(measures[1])], { frameAnchor: 'top-right', dx: 30, dy: -14, fill: GREY }),
          binTargets(cells, edges, href, describe),
        ],
      })}
    />
  );
}

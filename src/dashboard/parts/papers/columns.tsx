import type { ComponentChildren } from 'preact';
import { formatCount } from '../../../common/format.js';
import { MEASURES, sizeLabel, rankText, type Measure } from '../../words.js';
import { RangeBar, rangeText, type Rank } from '../scores/range-bar.js';

/** A column of a list of papers: the field of `Paper` that it needs, and how its value reads. */
export interface Column<Value = never> {
  title: string;
  field: string;
  cell: (value: Value) => ComponentChildren;
}

export const CITATION_COUNT: Column<number | null> = {
  title: 'Citations',
  field: 'citationCount',
  cell: (count) => (count === null ? 'unknown' : formatCount(count)),
};

const NOT_RANKED = <span class="absent">no rank</span>;

const noveltyField = (measure: string, fields: string): string =>
  `novelty { by(measure: ${measure}) { ${fields} } }`;

export const sizeColumn = (measure: string): Column<{ by: { size: number } }> => ({
  title: sizeLabel(measure),
  field: noveltyField(measure, 'size'),
  cell: ({ by }) => by.size,
});

export const rankColumn = (measure: Measure): Column<{ by: Pick<Rank, 'adjustedPercentile'> }> => ({
  title: MEASURES[measure],
  field: noveltyField(measure, 'adjustedPercentile'),
  cell: ({ by }) => (by.adjustedPercentile === null ? NOT_RANKED : rankText(by.adjustedPercentile)),
});

export const rangeColumn = (measure: Measure): Column<{ by: Rank }> => ({
  title: 'Likely range',
  field: noveltyField(measure, 'adjustedPercentile adjustedLow adjustedHigh'),
  cell: ({ by }) => (
    <span class="with-bar">
      {rangeText(by)} <RangeBar {...by} />
    </span>
  ),
});

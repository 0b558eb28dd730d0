import * as Plot from '@observablehq/plot';
import { SMALLEST_COHORT } from '../../../common/smallest-cohort.js';
import { counted, formatCount } from '../../../common/format.js';
import { useQuery, type Query } from '../../api.js';
import { Chart } from '../../charts/chart.js';
import { estimates, namedRows, rowTargets } from '../../charts/named-rows.js';
import { BLUE, GREY, RATE_AXIS, reference } from '../../charts/theme.js';
import { Choice } from '../../parts/controls.js';
import { SAMPLE_FIELDS, SampleNote, type Sample } from '../../parts/sample.js';
import { choiceParam } from '../../route.js';
import { fixed, measureName, percent } from '../../words.js';
import { ASKED, QUESTION, type Selection } from './selection.js';

export const GROUPINGS = {
  VENUE: 'Venue',
  FUNDER: 'Funder',
  INSTITUTION: 'Institution',
  RESEARCH_FIELD: 'Research field',
  DOCUMENT_TYPE: 'Document type',
  LABEL: 'Label',
};

export const GROUP_ORDERS = {
  LARGEST: 'The largest',
  MOST_NOVEL: 'The most surprising',
  LEAST_NOVEL: 'The least surprising',
  MOST_HITS: 'The highest share of hits',
};

const GROUPS = `query Groups(
  ${QUESTION}, $measure: Measure!, $ranking: Ranking!, $hitPercentile: Float!, $groupBy: Attribute!, $order: GroupOrder!
) {
  corpus(name: $corpus) {
    groups: noveltyByGroup(
      measure: $measure, ranking: $ranking, hitPercentile: $hitPercentile, groupBy: $groupBy, order: $order, first: 12,
      ${ASKED}
    ) {
      groupCount
      rows { name paperCount meanPercentile meanPercentileLow meanPercentileHigh judgedCount hitRate hitRateLow hitRateHigh }
      overall { meanPercentile hitRate }
      meanPercentile: sample { ${SAMPLE_FIELDS} }
      hitRate: hitSample { ${SAMPLE_FIELDS} }
    }
  }
}`;

type Figure = 'meanPercentile' | 'hitRate';

interface Group extends Record<`${Figure}${'' | 'Low' | 'High'}`, number | null> {
  name: string;
  paperCount: number;
  judgedCount: number;
}

interface Data {
  groups: Record<Figure, Sample> & {
    groupCount: number;
    rows: Group[];
    overall: Record<Figure, number | null>;
  };
}

/** The papers that a figure rests on. */
const countOf = (group: Group, figure: Figure) =>
  figure === 'hitRate' ? group.judgedCount : group.paperCount;

const describe = (group: Group) =>
  `${group.name}\nMean percentile ${fixed(group.meanPercentile)}, of ${counted(group.paperCount, 'paper')}\n` +
  `Hit rate ${percent(group.hitRate)}, of ${counted(group.judgedCount, 'paper')}`;

const GroupChart = (props: {
  title: string;
  query: Query<Data>;
  figure: Figure;
  axis: Plot.ScaleOptions;
}) => (
  <Chart
    title={props.title}
    query={props.query}
    rows={({ groups }) => groups.rows}
    empty="No selected paper with a score is in such a group. Group them by something else."
    caption={({ groups }) => (
      <>
        {groups.rows.length} of {counted(groups.groupCount, 'group')}, with 95% intervals. The dotted line is
        all of them together, and grey marks a group of under {SMALLEST_COHORT} papers.{' '}
        <SampleNote sample={groups[props.figure]} />
      </>
    )}
    drawing={(rows, width, { groups }) =>
      namedRows(
        rows.map((group) => `${group.name} (${formatCount(countOf(group, props.figure))})`),
        width,
        {
          x: { ...props.axis, grid: true, ticks: 5 },
          marks: [
            reference(groups.overall[props.figure], Plot.ruleX),
            estimates(rows, props.figure, (group: Group) =>
              countOf(group, props.figure) < SMALLEST_COHORT ? GREY : BLUE,
            ),
            rowTargets(rows, describe),
          ],
        },
      )
    }
  />
);

export function Groups(selection: Selection) {
  const [groupBy, order] = [choiceParam('group', GROUPINGS), choiceParam('order', GROUP_ORDERS)];
  const query = useQuery<Data>(GROUPS, { ...selection, groupBy, order });
  const by = `by ${GROUPINGS[groupBy].toLowerCase()}`;
  return (
    <>
      <div class="controls choices">
        <Choice label="Group by" name="group" value={groupBy} choices={GROUPINGS} />
        <Choice label="List" name="order" value={order} choices={GROUP_ORDERS} />
        {order !== 'LARGEST' && (
          <p class="note">The order discounts small groups, whose figures are partly chance.</p>
        )}
      </div>
      <div class="columns">
        <GroupChart
          title={`${measureName(selection.measure)} surprise ${by}`}
          query={query}
          figure="meanPercentile"
          axis={{
            label: `Mean ${selection.ranking.toLowerCase()} percentile`,
            domain: [0, 100],
            clamp: true,
          }}
        />
        <GroupChart
          title={`Hits ${by}`}
          query={query}
          figure="hitRate"
          axis={{ ...RATE_AXIS, label: 'Share of hits', zero: true }}
        />
      </div>
    </>
  );
}

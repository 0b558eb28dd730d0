import * as Plot from '@observablehq/plot';
import { counted } from '../../../common/format.js';
import { useCorpus, useQuery } from '../../api.js';
import { Chart } from '../../charts/chart.js';
import type { Drawing } from '../../charts/draw.js';
import { byPosition, estimates, namedRows, rowTargets } from '../../charts/named-rows.js';
import { INK, RANKING_COLOURS, rankingKey, reference } from '../../charts/theme.js';
import { SAMPLE, SampleNote, type Sample } from '../../parts/sample.js';
import { listParam, setParams } from '../../route.js';
import { fixed, measureName } from '../../words.js';
import { NOTHING_SELECTED, type Selection } from './selection.js';

const COMPARISON = `query Comparison($corpus: String!, $outcome: Outcome, $filter: PaperFilter) {
  corpus(name: $corpus) {
    model { rivals { measure variant } }
    comparison(outcome: $outcome, filter: $filter) {
      hitDefinition
      rows { measure knowsFuture paperCount adjustedLift adjustedLiftLow adjustedLiftHigh lift liftLow liftHigh sizeLift }
      ${SAMPLE}
    }
  }
}`;

interface Row extends Record<'lift' | 'adjustedLift' | 'sizeLift', number | null> {
  measure: string;
  knowsFuture: boolean;
  paperCount: number;
}

interface Data {
  model: { rivals: { measure: string; variant: string }[] };
  comparison: { hitDefinition: string; rows: (Row | { measure: null })[]; sample: Sample };
}

const LIFT =
  'Lift is how many times as often the most surprising tenth of papers are hits as papers in general, so 1× is no link. ' +
  'A raw lift means something only where it beats that of the list’s length alone.';

const measuresIn = ({ comparison }: Data) => comparison.rows.filter((row) => row.measure !== null);

/** Until the reader chooses, a measure that is known only in hindsight is left out, since it would win unfairly. */
const isChosen = ({ measure, knowsFuture }: Row) =>
  listParam('compare').length > 0 ? listParam('compare').includes(measure) : !knowsFuture;

const nameOf = ({ measure, knowsFuture }: Row) =>
  `${measureName(measure)}${knowsFuture ? ' (hindsight)' : ''}`;

const describe = (row: Row) =>
  `${nameOf(row)}: ${counted(row.paperCount, 'paper')}\nAdjusted ${fixed(row.adjustedLift, 2)}×\n` +
  `Raw ${fixed(row.lift, 2)}×\nLength of the list alone ${fixed(row.sizeLift, 2)}×`;

const drawLifts = (rows: Row[], width: number): Drawing =>
  namedRows(rows.map(nameOf), width, {
    height: 48 + 44 * rows.length,
    key: rankingKey('Length of the list'),
    x: {
      label: 'Lift',
      zero: true,
      nice: true,
      grid: true,
      ticks: 5,
      tickFormat: (lift: number) => `${lift}×`,
    },
    marks: [
      reference(1, Plot.ruleX),
      estimates(rows, 'adjustedLift', RANKING_COLOURS.ADJUSTED, -3),
      estimates(rows, 'lift', RANKING_COLOURS.RAW, 5),
      Plot.dot(rows, { y: byPosition, x: 'sizeLift', r: 2.5, fill: INK, dy: 5 }),
      rowTargets(rows, describe),
    ],
  });

function MeasureChoices({ data }: { data: Data }) {
  const rows = measuresIn(data);
  const chosen = rows.filter(isChosen);
  const toggle = (toggled: Row) =>
    setParams({
      compare: rows.filter((row) => isChosen(row) !== (row === toggled)).map((row) => row.measure),
    });
  return (
    <fieldset class="checks">
      <legend>Measures to compare</legend>
      {rows.map((row) => (
        <label title={data.model.rivals.find(({ measure }) => measure === row.measure)?.variant}>
          <input
            type="checkbox"
            checked={isChosen(row)}
            disabled={chosen.length === 1 && isChosen(row)}
            onChange={() => toggle(row)}
          />
          {nameOf(row)}
        </label>
      ))}
      {rows.some(({ knowsFuture }) => knowsFuture) && (
        <p class="note">
          A measure in hindsight draws on later years, so its lift is no evidence of foresight.
        </p>
      )}
    </fieldset>
  );
}

export function Comparison({ filter, outcome }: Selection) {
  const { name, model } = useCorpus();
  const query = useQuery<Data>(COMPARISON, { filter, outcome });
  return (
    <div class="with-aside">
      <Chart
        title="The measures compared"
        lead={LIFT}
        query={query}
        rows={(data) =>
          measuresIn(data)
            .filter((row) => isChosen(row) && row.lift !== null)
            .sort((first, second) => (second.adjustedLift ?? 0) - (first.adjustedLift ?? 0))
        }
        variant={listParam('compare').join()}
        empty={NOTHING_SELECTED}
        caption={({ comparison: { hitDefinition, sample } }) => (
          <>
            In order of adjusted lift, with 95% intervals. Each measure is judged on the papers that it ranks.
            The choices of hit and of whom to rank among do not apply here. {hitDefinition}{' '}
            <SampleNote sample={sample} />
          </>
        )}
        drawing={drawLifts}
      />
      <div>
        {query.data && <MeasureChoices data={query.data} />}
        {model?.rivals.every(({ measure }) => measure.startsWith('NEW_PHRASE')) && (
          <p class="note">
            To add other authors’ measures, run <code>surprisal train --corpus {name} --with all</code>.
          </p>
        )}
      </div>
    </div>
  );
}

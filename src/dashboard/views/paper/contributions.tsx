import * as Plot from '@observablehq/plot';
import type { Name, Query } from '../../api.js';
import { Chart } from '../../charts/chart.js';
import { byPosition, namedRows, rowTargets } from '../../charts/named-rows.js';
import { BLUE } from '../../charts/theme.js';
import { fixed, MEASURES, someNames, type Measure } from '../../words.js';
import { whyIn, type Explained, type Why } from './explanation-query.js';

const MOST_BARS = 14;
/** Anything less is rounding. */
const LEAST_AMOUNT = 1e-6;

const PARTS: Partial<Record<Measure, string>> = { CONTENT: 'keyword', CONTEXT: 'cited journal' };

function barsOf(data: Explained) {
  const bars = whyIn(data)?.contributions.map(({ name, amount }) => ({ name, amount })) ?? [];
  return bars.some(({ amount }) => Math.abs(amount) > LEAST_AMOUNT) ? bars : [];
}

const leftOut = (reason: string, things: Name[] = []) =>
  things.length > 0 ? ` Left out ${reason}: ${someNames(things)}.` : '';

function barsNote(count: number, part: string): string {
  if (count === 0) return '';
  const largest = count > MOST_BARS ? ` These are the largest ${MOST_BARS} of ${count}.` : '';
  return `A bar is how far the score would fall without that ${part}. The bars do not add up to the score.${largest}`;
}

const omissions = (why: Why | null) =>
  leftOut('as too rare in earlier papers', why?.unknown) +
  leftOut('for having no earlier paper', why?.authorsWithoutHistory);

export function Contributions(props: { query: Query<Explained>; measure: Measure; score: number }) {
  const { query, measure, score } = props;
  const part = PARTS[measure] ?? 'author';
  return (
    <Chart
      title={`What each ${part} adds to its ${MEASURES[measure].toLowerCase()} score`}
      query={query}
      rows={barsOf}
      empty={
        score === 0
          ? `The score is 0, so no ${part} adds anything. ${measure === 'CAREER' ? 'No author has more than one earlier venue that the model knows.' : 'There is only one earlier venue to compare.'}`
          : `No single ${part} makes this score: it would be the same without any one of them.`
      }
      caption={(data) => barsNote(barsOf(data).length, part) + omissions(whyIn(data))}
      drawing={(rows, width) => {
        const bars = rows.slice(0, MOST_BARS);
        return namedRows(
          bars.map(({ name }) => name),
          width,
          {
            x: { label: 'Added to the score', tickSpacing: 60, grid: true, nice: true },
            marks: [
              Plot.ruleY(bars, {
                y: byPosition,
                x1: 0,
                x2: 'amount',
                stroke: BLUE,
                strokeWidth: 11,
                className: 'amounts',
              }),
              Plot.ruleX([0]),
              rowTargets(bars, ({ name, amount }) => `${name}\nAdds ${fixed(amount, 3)}`),
            ],
          },
        );
      }}
    />
  );
}

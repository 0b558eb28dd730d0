import type { Benchmark } from '../aggregates/portfolio.js';
import { markup, type Markup } from './markup.js';
import type { Report } from './report.js';

const TICKS = [0, 25, 50, 75, 100];
const CHART = { width: 680, left: 52, top: 10, bottom: 170, height: 212 };
const MOST_LABELLED_YEARS = 18;

const rounded = (value: number) => Number(value.toFixed(1));

/** One figure and its interval on a scale of percentiles, with a line at the comparable papers' figure. */
export function intervalBar({ observed, low, high, expected, verdict }: Benchmark): Markup | false {
  if (verdict === 'TOO_FEW_PAPERS') return false;
  const x = (percentile: number) => rounded(4 + 1.6 * percentile);
  return markup`<svg width="168" height="18" aria-hidden="true">
    <path class="grid" d="M${x(0)} 9H${x(100)}"/><path class="field" d="M${x(expected)} 0V18"/>
    <path class="interval" d="M${x(low)} 9H${x(high)}"/><circle cx="${x(observed)}" cy="9" r="3"/></svg>`;
}

/** The overall figure in each year that has ranked papers, with their number below. */
export function yearChart(years: Report['years']): Markup {
  const { width, left, top, bottom, height } = CHART;
  const [first, last] = [years[0].year, years[years.length - 1].year];
  const x = (year: number) => rounded(left + ((width - left) * (year - first + 0.5)) / (last - first + 1));
  const y = (percentile: number) => rounded(bottom - ((bottom - top) * percentile) / 100);
  const labelStep = Math.ceil((last - first + 1) / MOST_LABELLED_YEARS);
  const grid = TICKS.map(
    (tick) => markup`<path class="${tick === 50 ? 'field' : 'grid'}" d="M${left} ${y(tick)}H${width}"/>
      <text class="side" x="${left - 8}" y="${y(tick) + 4}">${tick}</text>`,
  );
  const marks = years.map(({ year, observed, low, high, verdict, sample }) => [
    verdict === 'TOO_FEW_PAPERS'
      ? observed !== null && markup`<circle class="few" cx="${x(year)}" cy="${y(observed)}" r="3"/>`
      : markup`<path class="interval" d="M${x(year)} ${y(low)}V${y(high)}"/><circle cx="${x(year)}" cy="${y(observed)}" r="3.5"/>`,
    (last - year) % labelStep === 0 &&
      markup`<text x="${x(year)}" y="${bottom + 20}">${year}</text><text x="${x(year)}" y="${bottom + 36}">${sample.paperCount}</text>`,
  ]);
  return markup`<svg class="years" viewBox="0 0 ${width} ${height}" role="img" aria-label="Mean percentile by year, ${first} to ${last}">
    ${grid}<text class="side" x="${left - 8}" y="${bottom + 36}">Papers</text>${marks}</svg>`;
}

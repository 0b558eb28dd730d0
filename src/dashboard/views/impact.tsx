import { useQuery } from '../api.js';
import { Subject } from '../charts/chart.js';
import { Switch } from '../parts/controls.js';
import { Heading } from '../parts/heading.js';
import { Notice, Problem } from '../parts/status.js';
import { choiceParam, linkWith, param } from '../route.js';
import { measureName } from '../words.js';
import { BinPapers } from './impact/bin-papers.js';
import { Comparison } from './impact/comparison.js';
import { Deciles } from './impact/deciles.js';
import { Densities } from './impact/densities.js';
import { CHOICES, Filters, filterText, type Choices } from './impact/filters.js';
import { Groups } from './impact/groups.js';
import { HeatMap } from './impact/heat-map.js';
import { HitCurve } from './impact/hit-curve.js';
import { TABS } from './impact/parameters.js';
import { RecentYears } from './impact/recent-years.js';
import { Regression } from './impact/regression.js';
import { currentSelection, hitText, type Selection } from './impact/selection.js';

const SELECTED = `query Selected($corpus: String!, $filter: PaperFilter) {
  corpus(name: $corpus) { papers(filter: $filter, first: 0) { totalCount } }
}`;

function Figures({ tab, ...selection }: Selection & { tab: keyof typeof TABS }) {
  if (tab === 'comparison') return <Comparison {...selection} />;
  if (tab === 'groups') return <Groups {...selection} />;
  return (
    <div class="columns">
      {tab === 'hits' && [<HitCurve {...selection} />, <Regression {...selection} />]}
      {tab === 'deciles' && [<Deciles {...selection} />, <Densities {...selection} />]}
      {tab === 'grid' && [
        <HeatMap {...selection} ranking="ADJUSTED" />,
        <HeatMap {...selection} ranking="RAW" />,
      ]}
    </div>
  );
}

export function ImpactView() {
  const selection = currentSelection();
  const { fromYear, toYear } = selection.filter;
  const tab = choiceParam('show', TABS);
  const choices = useQuery<Choices>(CHOICES, {
    venue: param('venue') ?? '',
    concept: param('concept') ?? '',
  });
  // A filter that the API refuses is told once, and not by every figure.
  const { error } = useQuery(SELECTED, { filter: selection.filter });
  const isBackward = Number(fromYear) > Number(toYear);
  // The comparison has its own rule for hits, which its caption gives.
  const hits = tab === 'comparison' ? '' : hitText(selection);
  return (
    <Subject.Provider value={`${filterText(selection, choices.data)} ${hits}`.trim()}>
      <Heading text="Do surprising papers have more impact?" detail={measureName(selection.measure)} />
      <Filters {...selection} choices={choices.data} />
      <Switch label="Show" name="show" value={tab} choices={TABS} isTabs />
      {isBackward ? (
        <Notice text={`This link runs from ${fromYear} back to ${toYear}.`}>
          <a href={linkWith({ from: toYear, to: fromYear })}>Swap the years.</a>
        </Notice>
      ) : error ? (
        <Problem error={error} />
      ) : (
        <>
          <p class="note" aria-busy={choices.isLoading}>
            {hits} <RecentYears {...selection} recentYears={choices.data?.recentYears ?? []} />
          </p>
          <Figures tab={tab} {...selection} />
          {param('bin') && <BinPapers {...selection} />}
        </>
      )}
    </Subject.Provider>
  );
}

import { param } from '../route.js';
import { BinPapers } from './impact/bins.js';
import { Comparison } from './impact/comparison.js';
import { Deciles } from './impact/deciles.js';
import { Densities } from './impact/densities.js';
import { HeatMap } from './impact/heat-map.js';
import { HitCurve } from './impact/hit-curve.js';
import { currentSelection, Filters } from './impact/selection.js';

export function ImpactView() {
  const selection = currentSelection();
  // A raw figure never stands without its adjusted twin.
  const rankings = [...new Set([selection.ranking, 'ADJUSTED' as const])];
  return (
    <>
      <h1>Novelty and impact</h1>
      <p class="lead">
        Are surprising papers cited more? Raw novelty rises with the number of concepts or journals that a
        paper combines, so read it beside the size-adjusted percentile. Select a bin to list its papers.
      </p>
      <Filters {...selection} />
      <div class="figures">
        <Deciles {...selection} />
        <HitCurve {...selection} />
        {rankings.map((ranking) => (
          <HeatMap key={ranking} {...selection} ranking={ranking} />
        ))}
        <Densities {...selection} rankings={rankings} />
      </div>
      <Comparison {...selection} />
      {param('bin') && <BinPapers {...selection} />}
    </>
  );
}

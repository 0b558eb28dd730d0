import { counted } from '../../../common/format.js';
import { useCorpus } from '../../api.js';
import { withCode } from '../../parts/status.js';
import { capitalised } from '../../words.js';
import type { Health } from './health-query.js';
import { namesOf } from './trust.js';

export function Mending({ pendingPaperCount, dataWarnings, model, coverage, strays, measureHealth }: Health) {
  const { name } = useCorpus();
  const advised = Map.groupBy(measureHealth, ({ advice }) => advice);
  const findings = [
    pendingPaperCount !== null &&
      `A later import, of ${counted(pendingPaperCount, 'paper')}, is served after \`surprisal train --corpus ${name}\`.`,
    ...dataWarnings,
    ...(model?.warnings ?? []),
    ...[...advised].map(
      ([advice, measures]) =>
        advice && `${capitalised(namesOf(measures))}: most papers have no score. ${advice}`,
    ),
    coverage.some(({ field, share }) => field === 'citationCount' && share === 0) &&
      'No paper has a citation count, so there are no hits. Import files with times cited.',
    strays.totalCount > 0 &&
      `Perhaps off topic: ${counted(strays.totalCount, 'paper')} with almost no tie to the rest. Lists of the most surprising leave them out, and \`surprisal import --remove\` takes papers out for good.`,
  ].filter((finding): finding is string => Boolean(finding));
  return (
    <section class="mending" aria-label="What needs mending">
      <h2>What in the data needs mending</h2>
      {findings.length === 0 && <p>Nothing was found.</p>}
      <ul>
        {findings.map((finding) => (
          <li>{withCode(finding)}</li>
        ))}
      </ul>
    </section>
  );
}

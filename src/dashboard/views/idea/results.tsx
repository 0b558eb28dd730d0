import { counted } from '../../../common/format.js';
import type { Name } from '../../api.js';
import { PaperLink } from '../../parts/papers/paper-link.js';
import { ScoreList } from '../../parts/scores/score-list.js';
import { leadingMeasure } from '../../parts/scores/scores.js';
import { Verdict } from '../../parts/scores/verdict.js';
import { About, WhatIsNew } from '../../parts/text/keywords.js';
import { someNames } from '../../words.js';
import type { Draft } from './idea-query.js';

const LeftOut = ({ reason, things = [] }: { reason: string; things?: Name[] }) =>
  things.length > 0 && (
    <p class="notice">
      Left out {reason}: {someNames(things)}.
    </p>
  );

const NameList = ({ summary, things }: { summary: string; things: Name[] }) =>
  things.length > 0 && (
    <details>
      <summary>{summary}</summary>
      <ul>
        {things.map(({ name }) => (
          <li>{name}</li>
        ))}
      </ul>
    </details>
  );

export function Results({ draft: { novelty, unmatched, contexts, cohortYear } }: { draft: Draft }) {
  const unread = unmatched.filter(({ argument }) => argument === 'references');
  const rare = novelty.context.explanation?.unknown ?? [];
  return (
    <div class="results">
      <Verdict scores={novelty} measure={leadingMeasure(novelty)} />
      <LeftOut
        reason="as not found in the corpus"
        things={unmatched.filter((name) => !unread.includes(name))}
      />
      <LeftOut
        reason="for having no earlier paper in a known venue"
        things={novelty.team.explanation?.authorsWithoutHistory}
      />
      <ScoreList scores={novelty} />
      {cohortYear !== null && <p class="note">An idea is ranked among the papers of {cohortYear}.</p>}
      <NameList summary={`${counted(contexts.length, 'cited journal')} found`} things={contexts} />
      <NameList summary={`${rare.length} of them too seldom cited to score`} things={rare} />
      <NameList
        summary={`${counted(unread.length, 'reference')} left out, with no known journal`}
        things={unread}
      />
    </div>
  );
}

/** What was found in an idea's text, and the earlier papers that are most like it. */
export function Reading({ draft, abstract }: { draft: Draft; abstract?: string }) {
  if (draft.conceptUses.length + draft.newConcepts.length === 0) return null;
  return (
    <div class="columns">
      <div>
        <About {...draft} abstract={abstract} />
        <WhatIsNew {...draft} />
      </div>
      <section aria-label="Nearest papers">
        <h2>The earlier papers most like it</h2>
        {draft.nearestPapers.length === 0 && <p class="note">No earlier paper shares a keyword with it.</p>}
        <ol class="papers">
          {draft.nearestPapers.map(({ paper, sharedConcepts }) => (
            <li>
              <PaperLink paper={paper} />
              <small>Shares {someNames(sharedConcepts, 4)}</small>
            </li>
          ))}
        </ol>
      </section>
    </div>
  );
}

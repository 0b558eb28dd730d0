import { Choice } from '../parts/controls.js';
import { Heading } from '../parts/heading.js';
import { Picker } from '../parts/picker.js';
import { TextField } from '../parts/text-field.js';
import { yearFilter, YearRange } from '../parts/year-range.js';
import { choiceParam, linkTo, listParam, param } from '../route.js';
import { COHORTS } from '../words.js';
import { idsIn } from './portfolio/ids-in.js';
import { Largest } from './portfolio/largest.js';
import { Report } from './portfolio/report.js';

const unlessEmpty = (items: string[]) => (items.length > 0 ? items : undefined);

export function PortfolioView() {
  const subjects = {
    funders: unlessEmpty(listParam('funder')),
    institutions: unlessEmpty(listParam('institution')),
    venues: unlessEmpty(listParam('venue')),
    ids: unlessEmpty(idsIn(param('dois') ?? '')),
  };
  const hasSubject = Object.values(subjects).some(Boolean);
  const cohort = param('cohort') ? choiceParam('cohort', COHORTS) : 'YEAR_AND_TYPE';
  return (
    <>
      <Heading
        text="Portfolio"
        detail={param('title') ?? param('funder') ?? param('institution') ?? param('venue')}
      />
      <p class="intro">
        Is a body of work more surprising than comparable papers? Choose whose it is, or paste its DOIs.
      </p>
      <div class="with-form">
        <div class="panel stack">
          <Picker label="Funder" name="funder" kind="funder" />
          <Picker label="Institution" name="institution" kind="institution" />
          <Picker label="Venue" name="venue" kind="venueName" />
          <TextField label="DOIs or PMIDs" name="dois" rows={3} placeholder="One on each line" />
          <YearRange />
          <Choice label="Compare within the same" name="cohort" value={cohort} choices={COHORTS} />
          <TextField label="Title of the report" name="title" placeholder="Optional" />
          {hasSubject && (
            <p class="note">
              A paper must match every box that is filled, and any one entry of a box.{' '}
              <a href={linkTo('portfolio')}>Start afresh</a>
            </p>
          )}
        </div>
        {hasSubject ? (
          <Report filter={{ ...subjects, ...yearFilter() }} cohort={cohort} title={param('title')} />
        ) : (
          <Largest />
        )}
      </div>
    </>
  );
}

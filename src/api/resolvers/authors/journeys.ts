import { inRange, listSize } from '../../../analyses/arguments.js';
import { arrivalsAtVenue } from '../../../analyses/careers/arrivals.js';
import { followersOf, followUpOf, type FollowUp } from '../../../analyses/careers/follow-up.js';
import { homeField } from '../../../analyses/careers/home-field.js';
import { journeysOf, type Journey } from '../../../analyses/careers/journeys.js';
import { commonestOrigins } from '../../../analyses/careers/origins.js';
import { fieldsIn } from '../../../analyses/explain/fields.js';
import type { CorpusView } from '../../../analyses/model/view.js';
import { NONE } from '../../../corpus/columns/lists.js';
import { venuesBefore } from '../../../measures/histories.js';
import type { Resolvers } from '../../generated/types.js';
import { arrivalIn, journeyFields, type ArrivalParent } from './careers.js';
import { researchFields } from '../model/research-fields.js';
import { filteredConnection } from '../citations/filtered-connection.js';

export type JourneyParent = ArrivalParent & Journey;

export interface FollowUpParent extends FollowUp {
  view: CorpusView;
}

const LONGEST_FOLLOW_UP = 100;

const historyOf = ({ view, author, year }: ArrivalParent) => venuesBefore(view.dataset, author, year);

function homeFieldOf(arrival: ArrivalParent) {
  const field = homeField(fieldsIn(arrival.view, 'context'), historyOf(arrival));
  return field === NONE ? null : researchFields(arrival.view, 'context')[field];
}

export const journeyResolvers: Resolvers = {
  Paper: {
    journeys: ({ view, paper }) => journeysOf(view, paper).map((journey) => arrivalIn(view, journey)),
  },
  Journey: {
    ...journeyFields,
    homeField: homeFieldOf,
    isNewToVenue(journey) {
      const venue = journey.view.dataset.venues[journey.paper];
      return venue === NONE ? null : !historyOf(journey).includes(venue);
    },
  },
  Arrival: {
    homeField: homeFieldOf,
    followUp({ view, ...arrival }, { years }) {
      const followUp = followUpOf(view, arrival, inRange('years', years, 1, LONGEST_FOLLOW_UP));
      return followUp && { ...followUp, view };
    },
  },
  FollowUp: {
    field: ({ view, field }) => researchFields(view, 'context')[field],
    laterPapers: ({ view, laterPapers }, list, request) =>
      filteredConnection(request, view, laterPapers, list),
    followers: (followUp, { first }) =>
      followersOf(followUp.view, followUp)
        .slice(0, listSize(first))
        .map((arrival) => arrivalIn(followUp.view, arrival)),
  },
  Context: {
    origins({ view, facet, node }, { first }) {
      const count = listSize(first);
      const histories = arrivalsAtVenue(view, node).map((arrival) => historyOf(arrivalIn(view, arrival)));
      return commonestOrigins(histories, count).map(({ place, authorCount }) => ({
        venue: { view, facet, node: place },
        authorCount,
      }));
    },
  },
};

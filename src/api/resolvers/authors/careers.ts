import { listSize } from '../../../analyses/arguments.js';
import {
  arrivalsAtVenue,
  arrivalsOfAuthor,
  boldest,
  distanceOf,
  originsOf,
  type Arrival,
} from '../../../analyses/careers/arrivals.js';
import { careerOf } from '../../../analyses/careers/career.js';
import { fieldFlows } from '../../../analyses/careers/flows.js';
import { selectPapers } from '../../../analyses/filters/paper-filter.js';
import type { CorpusView } from '../../../analyses/model/view.js';
import type { ArrivalOrder, Resolvers } from '../../generated/types.js';
import { dateOfYear } from '../../values.js';
import type { NodeOfView } from '../nodes.js';
import { researchFields } from '../model/research-fields.js';
import { modelIn, nodePair } from '../model/year-model.js';

export interface ArrivalParent extends Arrival {
  view: CorpusView;
  year: number;
}

export const arrivalIn = <Own extends Arrival>(view: CorpusView, arrival: Own): Own & ArrivalParent => ({
  ...arrival,
  view,
  year: view.dataset.years[arrival.paper],
});

/** What can be said of any author's way to a paper, whether or not it is their first in the venue. */
export const journeyFields = {
  author: ({ view, author }: ArrivalParent) => ({ view, facet: view.dataset.authors, node: author }),
  distance: (arrival: ArrivalParent) => distanceOf(arrival.view, arrival).score,
  unscoredReason: (arrival: ArrivalParent) => distanceOf(arrival.view, arrival).unscoredReason,
  origins(arrival: ArrivalParent, { first }: { first: number }) {
    const origins = originsOf(arrival.view, arrival).slice(0, listSize(first));
    const model = modelIn(arrival.view, 'context', arrival.year);
    return model ? origins.map((pair) => nodePair(model, pair)) : [];
  },
};

const listArrivals =
  (arrivalsOf: (view: CorpusView, node: number) => Arrival[]) =>
  ({ view, node }: NodeOfView, { order, first }: { order: ArrivalOrder; first: number }): ArrivalParent[] => {
    const count = listSize(first);
    const all = arrivalsOf(view, node);
    const chosen = order === 'FURTHEST' ? boldest(view, all, count) : all.slice(0, count);
    return chosen.map((arrival) => arrivalIn(view, arrival));
  };

export const careerResolvers: Resolvers = {
  Corpus: {
    fieldFlows(view, { filter }) {
      const fields = researchFields(view, 'context');
      const flows = fieldFlows(view, selectPapers(view, filter));
      return {
        ...flows,
        rows: flows.rows.map((row) => ({ ...row, from: fields[row.from], to: fields[row.to] })),
      };
    },
  },
  Author: {
    career: ({ view, node }) => careerOf(view, node).map((row) => ({ ...row, date: dateOfYear(row.year) })),
    arrivals: listArrivals(arrivalsOfAuthor),
  },
  Context: {
    arrivals: listArrivals(arrivalsAtVenue),
  },
  Arrival: {
    ...journeyFields,
    venue: ({ view, paper }) => ({ view, facet: view.dataset.contexts, node: view.dataset.venues[paper] }),
    paper: ({ view, paper }) => ({ view, paper }),
    date: ({ year }) => dateOfYear(year),
  },
};

import type { Dataset } from '../../corpus/dataset.js';
import type { Strings, StringTable } from '../../corpus/columns/strings.js';

/** The nodes that papers link to, and the facet of a dataset that lists each kind. */
export const FACET_OF_LABEL = {
  Author: 'authors',
  Concept: 'concepts',
  Context: 'contexts',
  Funder: 'funders',
  Institution: 'institutions',
} as const;

export type NamedLabel = keyof typeof FACET_OF_LABEL;
export type Label = NamedLabel | 'Paper';

export const NAMED_LABELS = Object.keys(FACET_OF_LABEL) as NamedLabel[];
export const LABELS: Label[] = ['Paper', ...NAMED_LABELS];

export const idsOf = (dataset: Dataset, label: Label): StringTable =>
  label === 'Paper' ? dataset.ids : dataset[FACET_OF_LABEL[label]].ids;

export const namesOf = (dataset: Dataset, label: NamedLabel): Strings => dataset[FACET_OF_LABEL[label]].names;

/** Every link belongs to one paper. This gives the label at its other end. */
export const TARGET_OF_LINK = {
  WROTE: 'Author',
  HAS_CONCEPT: 'Concept',
  PUBLISHED_IN: 'Context',
  CITES: 'Context',
  FUNDED_BY: 'Funder',
  FROM_INSTITUTION: 'Institution',
  REFERENCES: 'Paper',
} as const satisfies Record<string, Label>;

export type LinkType = keyof typeof TARGET_OF_LINK;

export const LINK_TYPES = Object.keys(TARGET_OF_LINK) as LinkType[];

/** All other links start at the paper that they belong to. */
export const endsAtPaper = (type: LinkType): boolean => type === 'WROTE';

/** The pattern of a link of this type, in its direction. Each argument is what stands inside the brackets. */
export const linkPattern = (type: LinkType, paper: string, link: string, target: string): string =>
  endsAtPaper(type) ? `(${paper})<-[${link}]-(${target})` : `(${paper})-[${link}]->(${target})`;

/** The second label keeps every statement off other people's nodes on a shared server. */
export const ownNode = (variable: string, label: Label, id?: string): string =>
  `(${variable}:${label}:Surprisal {corpus: $corpus${id ? `, id: ${id}` : ''}})`;

/** While a first import runs, the planner still takes the graph for empty, and might scan it, or its index, for each row. */
export const indexHint = (variable: string, label: Label | 'SurprisalFormer'): string =>
  `USING INDEX SEEK ${variable}:${label}(corpus, id)`;

/** A clause that finds one node, whose id is the expression `id`. */
export const matchOwnNode = (variable: string, label: Label, id: string): string =>
  `MATCH ${ownNode(variable, label, id)} ${indexHint(variable, label)}`;

/** A condition for the far end of a link. As a `CASE`, it cannot tempt the planner to start from that end. */
export const isOwnNode = (variable: string, label: Label, otherLabel?: string): string =>
  `CASE WHEN ${variable}:(${label}&Surprisal)${otherLabel ? `|${otherLabel}` : ''} THEN ${variable}.corpus = $corpus END`;

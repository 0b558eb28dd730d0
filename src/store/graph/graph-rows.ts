import type { Dataset } from '../../corpus/dataset.js';
import { paperDigest } from './paper-digest.js';
import { paperLinks, type Links } from './paper-links.js';
import { paperProperties } from './paper-properties.js';
import type { Property } from './property.js';

/** What the graph holds of a dataset's papers, whichever way it is written. */
export interface GraphRows {
  dataset: Dataset;
  properties: Property[];
  links: Links[];
  digest: Property;
}

export function graphRows(dataset: Dataset): GraphRows {
  const properties = paperProperties(dataset);
  const links = paperLinks(dataset);
  return { dataset, properties, links, digest: paperDigest(dataset, properties, links) };
}

import type { HypergraphModel } from '../../model/embeddings.js';

export type MapLayout = null;

export const layOutMap: (model: HypergraphModel, seed: number) => MapLayout = () => null;

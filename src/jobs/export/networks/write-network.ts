import { extname } from 'node:path';
import type { CorpusView } from '../../../analyses/model/view.js';
import { UserError } from '../../../common/errors.js';
import { writePieces, type OutputTarget } from '../output-file.js';
import { citationNetwork } from './citations.js';
import { coauthorNetwork, type CoauthorOptions } from './coauthors.js';
import { gexfText } from './gexf.js';
import type { NetworkName } from './network.js';
import { vosviewerText } from './vosviewer.js';

const WRITERS = { gexf: gexfText, vosviewer: vosviewerText };
export type NetworkFormat = keyof typeof WRITERS;
export const NETWORK_FORMATS = Object.keys(WRITERS) as NetworkFormat[];

const FORMAT_OF_ENDING: Partial<Record<string, NetworkFormat>> = { '.gexf': 'gexf', '.json': 'vosviewer' };

export interface NetworkRequest extends OutputTarget, CoauthorOptions {
  network?: NetworkName;
  format?: string;
}

/** As named, or else by the file's ending. */
export function networkFormatOf({
  output,
  format,
}: Pick<NetworkRequest, 'output' | 'format'>): NetworkFormat {
  const wanted = format ?? (output ? FORMAT_OF_ENDING[extname(output).toLowerCase()] : 'gexf');
  const chosen = NETWORK_FORMATS.find((known) => known === wanted);
  if (chosen) return chosen;
  throw new UserError(
    'End the name of a graph in .gexf for Gephi or .json for VOSviewer, or choose --format gexf or vosviewer.',
  );
}

/** Writes a network of the selected papers. Gives notes on what it left out. */
export async function writeNetwork(
  view: CorpusView,
  papers: Int32Array,
  request: NetworkRequest,
): Promise<string[]> {
  const { network: name = 'citations' } = request;
  const network =
    name === 'citations' ? citationNetwork(view, papers) : coauthorNetwork(view, papers, request);
  const corpus = `${view.dataset.isSynthetic ? 'synthetic ' : ''}corpus ${view.name}`;
  const model = view.model ? `model ${view.model.provenance.id}` : 'no model';
  const description = `${name === 'citations' ? 'Citations' : 'Co-authors'} in the ${corpus}, with ${model}`;
  await writePieces(request, WRITERS[networkFormatOf(request)]({ ...network, description }));
  return network.notes;
}

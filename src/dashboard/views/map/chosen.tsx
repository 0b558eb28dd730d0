import { counted } from '../../../common/format.js';
import { Notice } from '../../parts/status.js';
import { Table } from '../../parts/table.js';
import { linkWith, param } from '../../route.js';
import { percent } from '../../words.js';
import { MAPPED, type Mapped } from './draw-map.js';

export const chosenQuery = (
  field: 'concept' | 'context',
) => `query Chosen($corpus: String!, $id: ID!, $year: Int) {
  corpus(name: $corpus) {
    node: ${field}(id: $id) {
      ${MAPPED} paperCount
      trajectory { year }
      neighbours(year: $year) { similarity node { ${MAPPED} } }
    }
  }
}`;

export interface ChosenNode extends Mapped {
  paperCount: number;
  trajectory: { year: number }[];
  neighbours: { similarity: number; node: Mapped }[];
}

function Unplaced({ node, year }: { node: ChosenNode; year?: number }) {
  const first = node.trajectory.at(0)?.year;
  if (first === undefined) {
    return (
      <Notice text="It is on no year’s map. That takes five papers that use it, and a term that is not too general." />
    );
  }
  return (
    <Notice text={`It is not on the map of ${year}.`}>
      <a href={linkWith({ year: first })}>It first appears in {first}.</a>
    </Notice>
  );
}

/** The keyword or journal that was selected, and its nearest. */
export function Chosen({ node, year }: { node: ChosenNode | null; year?: number }) {
  if (!node)
    return <Notice text={`The corpus has nothing named “${param('node')}” here. Search for it by name.`} />;
  const rows = node.neighbours.map((near) => [
    <a href={linkWith({ node: near.node.id })}>{near.node.name}</a>,
    percent(near.similarity),
  ]);
  return (
    <>
      <h2>{node.name}</h2>
      <p class="note">
        In {counted(node.paperCount, 'paper')} of the corpus. <a href={linkWith({ node: null })}>Clear</a>
      </p>
      {node.mapPoint ? (
        <Table label="Nearest" columns={['Nearest', 'Alike']} rows={rows} />
      ) : (
        <Unplaced node={node} year={year} />
      )}
    </>
  );
}

import { formatCount } from '../../../common/format.js';
import { Table } from '../../parts/table.js';
import { linkWith } from '../../route.js';
import { MAPPED, type Mapped } from './draw-map.js';

export const EMERGING = `query Emerging($corpus: String!, $year: Int, $risingIn: Int) {
  corpus(name: $corpus) {
    emergingConcepts(year: $risingIn, first: 12) { year paperCount expectedPaperCount concept { ${MAPPED} } }
  }
}`;

export interface EmergingData {
  emergingConcepts: { year: number; paperCount: number; expectedPaperCount: number; concept: Mapped }[];
}

export function Emerging({ emergingConcepts }: EmergingData) {
  if (emergingConcepts.length === 0) return <p class="note">No keyword rose clearly in this year.</p>;
  return (
    <>
      <h2>Emerging in {emergingConcepts[0].year}</h2>
      <Table
        label="Emerging keywords"
        columns={['Keyword', 'Papers', 'Expected']}
        rows={emergingConcepts.map(({ concept, paperCount, expectedPaperCount }) => [
          <a href={linkWith({ node: concept.id })}>{concept.name}</a>,
          formatCount(paperCount),
          formatCount(Math.round(expectedPaperCount)),
        ])}
      />
      <p class="note">“Expected” is its count had it kept its share of the three years before.</p>
    </>
  );
}

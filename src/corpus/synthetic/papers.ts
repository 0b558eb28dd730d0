import { seededRandom, type Random } from '../../common/random.js';
import { SYNTHETIC_SOURCE, type PaperRecord } from '../records/record.js';
import { abstractOf } from './abstracts.js';
import { CitablePapers } from './citable-papers.js';
import { ordinaryDraft, surprisingDraft, type Draft } from './drafts.js';
import { zipfRank } from './draws.js';
import { Labs } from './labs.js';
import { FIRST_YEAR, GROWTH, Landscape, YEAR_COUNT } from './landscape.js';
import { Literature } from './literature.js';
import { funderName, titleOf } from './names.js';
import { receptionOf } from './reception.js';

export const PLANTED_LABEL = 'planted-surprise';

/** An invented corpus that is shaped like real science, in order of year. Memory does not grow with `papers`. */
export function* syntheticPapers({ papers, seed }: { papers: number; seed: number }): Generator<PaperRecord> {
  const landscape = new Landscape(papers, seed);
  const literature = new Literature(landscape);
  const world = { papers, landscape, literature, labs: new Labs(landscape, papers, seed) };
  const citable = new CitablePapers();
  const planted = plantedNumbers(papers);
  let number = 0;
  for (let year = FIRST_YEAR; year < FIRST_YEAR + YEAR_COUNT; year++) {
    const random = seededRandom(seed, 'synthetic', year);
    const forDetails = seededRandom(seed, 'synthetic', 'details', year);
    const shareSoFar = Math.expm1(GROWTH * (year - FIRST_YEAR + 1)) / Math.expm1(GROWTH * YEAR_COUNT);
    while (number < Math.round(papers * shareSoFar)) {
      const isPlanted = planted.has(++number);
      const draft = (isPlanted ? surprisingDraft : ordinaryDraft)(world, random, year);
      const paper = publish(random, draft, `syn-${seed}-${number}`, year);
      paper.abstract = abstractOf(forDetails, draft.concepts, draft.subfield, year);
      paper.references = citable.link(forDetails, year, draft.references);
      citable.add(paper);
      if (isPlanted) paper.labels?.push(PLANTED_LABEL);
      else literature.shelve(draft.subfield, paper, draft.team);
      yield paper;
    }
  }
}

/** Evenly spread over the last two fifths of the corpus, by when a model has learned what is usual. */
function plantedNumbers(papers: number): Set<number> {
  const count = Math.round(Math.sqrt(papers) / 6);
  return new Set(
    Array.from({ length: count }, (_, index) => Math.ceil(papers * (1 - (0.4 * (index + 0.5)) / count))),
  );
}

function publish(random: Random, draft: Draft, id: string, year: number): PaperRecord {
  const { subfield, type, team, concepts, references, mixing } = draft;
  const funders = new Set<string>();
  while (random() < 0.5) {
    funders.add(funderName(random() < 0.5 ? subfield.field.name : 'Science', zipfRank(random(), 8)));
  }
  return {
    source: SYNTHETIC_SOURCE,
    id,
    year,
    title: titleOf(concepts, random()),
    // The prefix that Crossref keeps for tests.
    doi: `10.5555/${id}`,
    venue: { name: draft.venue },
    documentTypes: [type.name],
    authors: team.authors,
    concepts: concepts.map((name) => ({ name })),
    references,
    funders: [...funders],
    institutions: [...new Set(team.authors.flatMap(({ institutions }) => institutions ?? []))],
    ...receptionOf(random, {
      year,
      typeFactor: type.citations,
      referenceCount: references.length,
      authorCount: team.authors.length,
      mixing,
    }),
  };
}

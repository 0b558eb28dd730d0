import { describe, expect, it } from 'vitest';
import { ask, untrainedView } from '../../support/views.js';
import { near, workedDataset, workedView } from './worked-corpus.js';

const doe = async (selection: string, view = workedView) =>
  (await ask(view, `author(id: "doe, jane") { ${selection} }`)).author;

describe('careers, worked by hand', () => {
  it('scores each year from earlier years only', async () => {
    expect((await doe('career { year paperCount novelty size unscoredReason }')).career).toEqual([
      { year: 2000, paperCount: 1, novelty: null, size: 0, unscoredReason: 'NO_MODEL' },
      { year: 2001, paperCount: 1, novelty: 0, size: 1, unscoredReason: null },
      { year: 2002, paperCount: 0, novelty: near(-Math.log(0.74)), size: 2, unscoredReason: null },
      { year: 2003, paperCount: 1, novelty: near(-Math.log(0.74)), size: 2, unscoredReason: null },
      { year: 2004, paperCount: 0, novelty: near(-Math.log(0.09)), size: 3, unscoredReason: null },
    ]);
  });

  it('lists the venues reached, and the boldest first on request', async () => {
    expect(
      await doe(`arrivals { year venue { id } distance }
        boldest: arrivals(order: FURTHEST) { paper { id } origins { from { id } distance } }`),
    ).toEqual({
      arrivals: [
        { year: 2000, venue: { id: 'p' }, distance: null },
        { year: 2001, venue: { id: 'q' }, distance: near(0.26) },
        { year: 2003, venue: { id: 'r' }, distance: near(0.78) },
      ],
      boldest: [
        {
          paper: { id: '5' },
          origins: [
            { from: { id: 'p' }, distance: near(0.82) },
            { from: { id: 'q' }, distance: near(0.74) },
          ],
        },
        { paper: { id: '2' }, origins: [{ from: { id: 'p' }, distance: near(0.26) }] },
      ],
    });
  });

  it('counts an author at a venue once, at their first paper there', async () => {
    const { context } = await ask(
      workedView,
      'context(id: "r") { arrivals { author { name } year distance } }',
    );
    expect(context.arrivals).toEqual([
      { author: { name: 'Roe, Richard' }, year: 2001, distance: near(0.82) },
      { author: { name: 'Doe, Jane' }, year: 2003, distance: near(0.78) },
    ]);
  });

  const FLOWS =
    '{ rows { from { name } to { name } authorshipCount share } unknownVenueCount noHistoryCount }';

  it('accounts for all eight authorships in the flows', async () => {
    // In 2003 Roe has one venue in each field, and reached p first.
    expect((await ask(workedView, `fieldFlows ${FLOWS}`)).fieldFlows).toEqual({
      rows: [
        { from: { name: 'p · q' }, to: { name: 'r' }, authorshipCount: 3, share: 0.75 },
        { from: { name: 'p · q' }, to: { name: 'p · q' }, authorshipCount: 1, share: 0.25 },
      ],
      unknownVenueCount: 1,
      noHistoryCount: 3,
    });
  });

  it('keeps to the filter', async () => {
    const { fieldFlows } = await ask(workedView, `fieldFlows(filter: { fromYear: 2003 }) ${FLOWS}`);
    expect(fieldFlows).toMatchObject({
      rows: [{ authorshipCount: 2 }],
      unknownVenueCount: 0,
      noHistoryCount: 1,
    });
  });

  it('answers for an untrained corpus', async () => {
    const view = untrainedView(workedDataset);
    expect(await ask(view, `fieldFlows ${FLOWS}`)).toEqual({
      fieldFlows: { rows: [], unknownVenueCount: 8, noHistoryCount: 0 },
    });
    expect(await doe('arrivals(first: 1) { unscoredReason origins { distance } }', view)).toEqual({
      arrivals: [{ unscoredReason: 'NO_MODEL', origins: [] }],
    });
  });
});

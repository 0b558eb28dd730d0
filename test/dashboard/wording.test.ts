import { expect, test } from 'vitest';
import { standingOf } from '../../src/dashboard/parts/scores/verdict-text.js';
import { idsIn } from '../../src/dashboard/views/portfolio/ids-in.js';
import { rankText } from '../../src/dashboard/words.js';

test.each([
  [95, 80, 99, 'clearly surprising'],
  [95, 60, 99, 'more surprising than most'],
  [95, 40, 99, 'perhaps surprising'],
  [50, 10, 90, 'hard to place'],
  [50, 40, 60, 'about as surprising as most'],
  [5, 1, 60, 'perhaps conventional'],
  [5, 1, 40, 'more conventional than most'],
  [5, 1, 20, 'clearly conventional'],
])('a percentile of %i, likely from %i to %i, is %s', (percentile, low, high, standing) => {
  expect(standingOf(percentile, low, high)).toBe(standing);
});

test('a percentile is never rounded up', () => {
  expect([0.4, 89.9, 99.06, 100].map(rankText)).toEqual(['0', '89', '99.0', '99.9']);
});

test.each([
  ['10.5555/a, 10.5555/b;10.5555/c', ['10.5555/a', '10.5555/b', '10.5555/c']],
  ['Author A. A title. https://doi.org/10.5555/a.\r\n\r\n123 456\r\n', ['10.5555/a', '123', '456']],
  ['10.5555/(SICI)1(2)<3::A>3.0.CO;2-X', ['10.5555/(SICI)1(2)<3::A>3.0.CO;2-X']],
  ['10.5555/a, 123', ['10.5555/a', '123']],
  ['no id here', ['no id here']],
])('reads the ids in %j', (text, ids) => expect(idsIn(text)).toEqual(ids));

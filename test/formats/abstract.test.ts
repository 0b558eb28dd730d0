import { expect, test } from 'vitest';
import { plainAbstract } from '../../src/formats/abstract.js';

test.each([
  ' (C) 2001 Example Ltd. All rights reserved.',
  '(c) 2001 The Authors. Published by Example B.V. This is an open access article under a licence.',
  ' © Example Society 2001.',
  ' Copyright (c) 2001 Example & Sons, Ltd.',
  ' Crown Copyright (C) 2001 Published by Example.',
  ' Published by Example Publishing.',
  ' This article is protected by copyright. All rights reserved.',
])('the notice%s is cut', (notice) => expect(plainAbstract(`Pots break.${notice}`)).toBe('Pots break.'));

test.each([
  'We test (a) clay, (b) sand and (c) 200 sherds.',
  'Copyright law shapes what is published by Presses.',
  'It holds when a<b and c>d.',
])('"%s" is kept whole', (text) => expect(plainAbstract(text)).toBe(text));

test('markup goes, and a placeholder is no abstract', () => {
  expect(plainAbstract('<jats:p>CO<sub>2</sub> &amp; ash.</jats:p><jats:p>More&#x21;</jats:p>')).toBe(
    'CO2 & ash. More!',
  );
  expect(plainAbstract('[No abstract available]')).toBeUndefined();
});

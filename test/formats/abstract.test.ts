import { expect, test } from 'vitest';
import { plainAbstract } from '../../src/formats/abstract.js';
import { splitList } from '../../src/formats/values.js';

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

test.each([
  '© 2001 Example Ltd ',
  '© 2001 Example B.V. ',
  '© 2001 Example Ltd. All rights reserved. ',
  'Copyright © 2001, Example Society. ',
  '© The Author(s). ',
])('the notice "%s" before a short abstract is cut, and the abstract stays', (notice) =>
  expect(plainAbstract(`${notice}Pots break. We ask why.`)).toBe('Pots break. We ask why.'),
);

test('entities are decoded, in lists too, and a bare ampersand stays', () => {
  expect(plainAbstract('Aged &lt; 2 ka &ndash; at Caf&eacute; A&amp;amp;B.')).toBe(
    'Aged < 2 ka – at Café A&B.',
  );
  expect(splitList('age &lt; 2; R&D; Q&A; pots &amp; pans')).toEqual([
    'age < 2',
    'R&D',
    'Q&A',
    'pots & pans',
  ]);
});

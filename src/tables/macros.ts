import { BETWEEN_PARTS } from '../corpus/records/mentions.js';

/** What the queries of this folder use to compare titles, names and places in a journal. */
export const MACROS = `
  CREATE MACRO part(mention, place) AS split_part(mention, '${BETWEEN_PARTS}', place);
  CREATE MACRO letters(text) AS nullif(regexp_replace(lower(strip_accents(text)), '[^\\pL\\pN]+', '', 'g'), '');

  -- The first word of a name and the letter after it, on which "Doe, Jane", "Doe J." and "DOE JA" agree.
  CREATE MACRO bareName(text) AS
    replace(replace(replace(replace(replace(replace(lower(strip_accents(text)), ', ', ' '), ',', ' '), '-', ''), '''', ''), '’', ''), '.', '');
  CREATE MACRO authorKey(mention) AS
    list_transform([bareName(part(mention, 1))], lambda name: nullif(split_part(name, ' ', 1) || split_part(name, ' ', 2)[1], ''))[1];
`;

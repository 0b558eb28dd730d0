// Joins each reference to the work that it cites.
import { BETWEEN_ITEMS } from '../corpus/records/mentions.js';
import type { Tables } from './tables.js';

/**
 * A locator names a work by its first author, year, volume and page. One that lacks a volume or a page has the
 * journal too. `locators` has those that fit exactly one paper, however much of them a reference may give.
 */
const LOCATORS = `
  -- A data frame saves a column of numbers that has gaps as "63.0".
  CREATE MACRO placeKey(place) AS if(suffix(place, '.0'), place[:-3], lower(place));
  CREATE MACRO locator(author, year, volume, page, journal) AS
    authorKey(author) || '|' || year || '|' || placeKey(volume) || '|' || placeKey(page) || '|'
    || if(volume <> '' AND page <> '', '', replace(replace(lower(journal), '.', ''), ' ', ''));
  CREATE TABLE locators (locator VARCHAR, paper INTEGER, hasDoi BOOLEAN, author VARCHAR);
  -- "Yu XB" may be Yu, Xiaobo, but not Yu, Xuan.
  CREATE MACRO isSpeltOutBy(short, long) AS letters(part(long, 1)) LIKE regexp_replace(letters(part(short, 1)), '(.)', '\\1%', 'g')`;

const FILL_LOCATORS = `
  INSERT INTO locators
  WITH named AS (
    SELECT paper, doi, authors[1] AS author, records.year, coalesce(volume, '') AS volume, coalesce(page, '') AS page,
      unnest(list_append(string_split(part(venue, 3), '${BETWEEN_ITEMS}'), part(venue, 1))) AS journal
    FROM records JOIN members USING (row)
    UNION ALL
    SELECT paper, doi, authors[1], records.year, volume, page, NULL FROM records JOIN members USING (row) WHERE venue IS NULL
  ), located AS (
    SELECT paper, doi, author, unnest([
      locator(author, year, volume, page, journal), locator(author, year, volume, '', journal),
      locator(author, year, '', page, journal), locator(author, year, '', '', journal)
    ]) AS locator FROM named WHERE journal IS DISTINCT FROM ''
  )
  SELECT locator, min(paper), count(doi) > 0, max(author)
  FROM located WHERE locator IS NOT NULL GROUP BY locator HAVING min(paper) = max(paper)`;

/** Makes `locators`, which stays empty unless some reference has an author. */
export async function findLocators(tables: Tables): Promise<void> {
  await tables.run(LOCATORS);
  if (await tables.has('records WHERE len(citedDetails) > 0')) await tables.run(FILL_LOCATORS);
}

/**
 * One row for each reference of `papers`: the paper that it cites, or else a name for the work outside, and the
 * context and year that it states or that a part gives. A later year's data must change no earlier hyperedge, so a
 * work that was still in press places nothing.
 */
export const linksOf = (papers: string): string => `
  WITH cited AS (
    SELECT paper, year AS citingYear, unnest(range(len(citedKeys)))::INTEGER AS position, unnest(citedKeys) AS key,
      unnest(citedContexts) AS context, unnest(citedYears) AS year, unnest(citedDetails) AS details
    FROM ${papers} WHERE len(citedKeys) > 0
  ), byKey AS (
    SELECT cited.*, works.paper AS keyed, CASE WHEN works.paper IS NULL AND details IS NOT NULL
      THEN locator(details, year, part(details, 2), part(details, 3), part(context, 1)) END AS locator
    FROM cited LEFT JOIN works USING (key)
  )
  SELECT byKey.paper, position, citingYear,
    coalesce(keyed, CASE
      -- A reference with a DOI cannot mean a paper that has another.
      WHEN locators.paper IS NULL OR (byKey.key IS NOT NULL AND hasDoi) THEN NULL
      -- Without a page, namesakes in one volume of a large journal are told apart by their further initials.
      WHEN part(details, 3) <> '' OR isSpeltOutBy(details, author) THEN locators.paper
    END) AS citedPaper,
    if(citedPaper IS NULL, coalesce(byKey.key, byKey.locator), NULL) AS outsideWork,
    if(citedPaper IS NULL AND byKey.key IS NOT NULL, byKey.locator, NULL) AS otherName,
    context IS NOT NULL AS statesContext,
    coalesce(context, if(citedPaper IS NULL AND coalesce(places.year <= citingYear, true), places.venue, NULL)) AS citedContext,
    coalesce(byKey.year, if(citedPaper IS NULL AND places.year <= citingYear, places.year, NULL)) AS citedYear
  FROM byKey LEFT JOIN locators USING (locator) LEFT JOIN places USING (key)`;

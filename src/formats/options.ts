/** What `--map` can name in a table. */
export const TABLE_FIELDS = [
  'id',
  'year',
  'title',
  'abstract',
  'doi',
  'pmid',
  'citationCount',
  'venue',
  'volume',
  'page',
  'documentTypes',
  'authors',
  'authorIds',
  'concepts',
  'contexts',
  'references',
  'funders',
  'institutions',
  'labels',
] as const;

export type TableField = (typeof TABLE_FIELDS)[number];

export interface ReadOptions {
  /**
   * The fields that give the concepts. Web of Science: `keywords` (default), `DE`, `ID`, `WC`, `SC`.
   * Scopus: `keywords` (default), `author-keywords`, `index-keywords`. OpenAlex: `keywords` (default), `mesh`,
   * `concepts`, `topics`. PubMed: `mesh` (default), `keywords`. APS: `pacs` and `physh` (default both).
   * Dimensions and Lens: `keywords`, `mesh`, `fields`. Lens patents: `cpc` (default), `ipc`, `uspc`.
   * PatentsView: `uspc` and `cpc` (default: the one whose table is given). Other tables: any columns.
   */
  concepts?: string[];
  /** For tables: the column that holds each field, where its name is not a common one. Keys: `TABLE_FIELDS`. */
  map?: Partial<Record<TableField, string>>;
  /** For tables: what parts the items of a list in one cell. By default `;` or `|`, or else commas. */
  listSeparator?: string;
  /** For tables: the same, for single columns by their headers. */
  columnSeparator?: Record<string, string>;
  /** For workbooks: the sheet to read. By default the only one that holds a known table. */
  sheet?: string;
  /** Also read the works that OpenAlex marks `is_xpac`, whose metadata is sparse. */
  includeXpac?: boolean;
  /** The choices that the corpus keeps from earlier imports. They stand where the user makes none. */
  remembered?: Record<string, string>;
}

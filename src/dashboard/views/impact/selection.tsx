import { useCorpus, useQuery, type Named } from '../../api.js';
import { Chip, Select, Switch } from '../../parts/controls.js';
import { Search } from '../../parts/search.js';
import { choiceParam, integerParam, param, setParams } from '../../route.js';
import { FIVE_MEASURES, measureName, RANKINGS, type Ranking } from '../../words.js';

const HITS = { 90: 'Top 10%', 99: 'Top 1%' };
const COHORTS = { YEAR: 'Year', YEAR_AND_TYPE: 'Year and type' };

export interface Selection {
  measure: string;
  ranking: Ranking;
  cohort: keyof typeof COHORTS;
  hitPercentile: number;
  filter: object;
}

export const NOTHING_SELECTED =
  'No selected paper has both a score and a citation rank. Widen the filters, or import files that hold what is missing.';

const asList = (name: string) => param(name) && [param(name)];

export const currentSelection = (): Selection => ({
  measure: param('measure') ?? 'CONTENT',
  ranking: choiceParam('ranking', RANKINGS),
  cohort: choiceParam('cohort', COHORTS),
  hitPercentile: param('hit') === '99' ? 99 : 90,
  filter: {
    fromYear: integerParam('from'),
    toYear: integerParam('to'),
    documentTypes: asList('type'),
    labels: asList('label'),
    venues: asList('venue'),
    concepts: asList('concept'),
  },
});

const CHOICES = `query Choices($corpus: String!, $venue: ID!, $concept: ID!) {
  corpus(name: $corpus) {
    type: attributeValues(attribute: DOCUMENT_TYPE) { name }
    label: attributeValues(attribute: LABEL) { name }
    venue: context(id: $venue) { id name }
    concept(id: $concept) { id name }
  }
}`;

type Choices = Record<'type' | 'label', { name: string }[]> & Record<'venue' | 'concept', Named | null>;

export function Filters({ measure, ranking, cohort, hitPercentile }: Selection) {
  const { years, model } = useCorpus();
  const { data } = useQuery<Choices>(CHOICES, {
    venue: param('venue') ?? '',
    concept: param('concept') ?? '',
  });
  const set = (name: string) => (value: string) => setParams({ [name]: value });

  const year = (name: string, label: string, none: string) => (
    <Select
      label={label}
      none={none}
      value={integerParam(name)}
      options={years.map((row) => row.year)}
      onChange={set(name)}
    />
  );
  const attribute = (name: 'type' | 'label', label: string) => (
    <Select
      label={label}
      none="Any"
      value={param(name)}
      options={data?.[name].map((row) => row.name) ?? []}
      onChange={set(name)}
    />
  );
  const node = (name: 'venue' | 'concept', label: string, field: 'venues' | 'searchConcepts') => {
    const id = param(name);
    if (!id) return <Search label={label} field={field} onPick={set(name)} />;
    return (
      <Chip name={`${label}: ${data?.[name]?.name ?? id}`} onRemove={() => setParams({ [name]: null })} />
    );
  };

  return (
    <div class="panel">
      <div class="controls">
        <Select
          label="Measure"
          value={measure}
          options={[...FIVE_MEASURES, ...(model?.rivals.map((rival) => rival.measure) ?? [])]}
          textOf={measureName}
          onChange={set('measure')}
        />
        <Switch label="Percentile" name="ranking" value={ranking} choices={RANKINGS} />
        <Switch label="A hit is cited in the" name="hit" value={String(hitPercentile)} choices={HITS} />
        <Switch label="Ranked within" name="cohort" value={cohort} choices={COHORTS} />
      </div>
      <div class="controls">
        {year('from', 'From', 'First')}
        {year('to', 'To', 'Last')}
        {attribute('type', 'Document type')}
        {attribute('label', 'Label')}
        {node('venue', 'Venue', 'venues')}
        {node('concept', 'Concept', 'searchConcepts')}
      </div>
    </div>
  );
}

/** The rows of one field asked for under several rankings, as one table. None if no paper is in them. */
export function rowsOfRankings<Row extends { paperCount: number }>(data: Record<string, { rows: Row[] }>) {
  const rows = Object.entries(data).flatMap(([ranking, result]) =>
    result.rows.map((row) => ({ ranking, ...row })),
  );
  return rows.some((row) => row.paperCount > 0) ? rows : [];
}

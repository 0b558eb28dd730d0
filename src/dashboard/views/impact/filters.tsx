import { useState } from 'preact/hooks';
import { useCorpus, type Name } from '../../api.js';
import { Choice, Select, Switch } from '../../parts/controls.js';
import { Picker } from '../../parts/picker.js';
import { YearRange } from '../../parts/year-range.js';
import { param, setParams } from '../../route.js';
import { COHORTS, measureName, RANKINGS } from '../../words.js';
import { measuresOf } from './parameters.js';
import { HITS, OUTCOMES, type Selection } from './selection.js';

export const CHOICES = `query Choices($corpus: String!, $venue: ID!, $concept: ID!) {
  corpus(name: $corpus) {
    recentYears
    type: attributeValues(attribute: DOCUMENT_TYPE) { name }
    label: attributeValues(attribute: LABEL) { name }
    venue: context(id: $venue) { name }
    concept(id: $concept) { name }
  }
}`;

export interface Choices extends Record<'type' | 'label', Name[]>, Record<'venue' | 'concept', Name | null> {
  recentYears: number[];
}

const WINDOWS = [2, 3, 5, 10];
const FURTHER_CHOICES = ['ranking', 'hit', 'cohort', 'type', 'label', 'venue', 'concept'];

export function filterText({ filter }: Selection, choices?: Choices): string {
  const parts = Object.entries({
    from: filter.fromYear,
    to: filter.toYear,
    'of type': param('type'),
    labelled: param('label'),
    in: choices?.venue?.name ?? param('venue'),
    about: choices?.concept?.name ?? param('concept'),
  }).flatMap(([word, value]) => (value === undefined ? [] : `${word} ${value}`));
  return parts.length > 0 ? `Papers ${parts.join(', ')}.` : 'All papers.';
}

const set = (name: string) => (value: string) => setParams({ [name]: value });

export function Filters({
  measure,
  ranking,
  cohort,
  hitPercentile,
  outcome,
  choices,
}: Selection & { choices?: Choices }) {
  const [isOpened, setIsOpened] = useState(false);
  // A choice that is in force is never hidden.
  const isInForce = FURTHER_CHOICES.some(param);
  const attribute = (name: 'type' | 'label', label: string) => (
    <Select
      label={label}
      none="Any"
      value={param(name)}
      options={choices?.[name].map((row) => row.name) ?? []}
      onChange={set(name)}
    />
  );
  return (
    <div class="panel">
      <div class="controls">
        <Select
          label="Surprise by"
          value={measure}
          options={measuresOf(useCorpus())}
          textOf={measureName}
          onChange={set('measure')}
        />
        <Choice label="Impact by" name="outcome" value={outcome?.kind ?? 'CITATIONS'} choices={OUTCOMES} />
        {outcome && (
          <Select
            label="Within"
            value={outcome.years}
            options={WINDOWS}
            textOf={(years) => `${years} years`}
            onChange={set('window')}
          />
        )}
        <YearRange />
        <button
          aria-expanded={isOpened || isInForce}
          disabled={isInForce}
          onClick={() => setIsOpened(!isOpened)}
        >
          More choices
        </button>
      </div>
      {(isOpened || isInForce) && (
        <div class="controls further" onFocusIn={() => setIsOpened(true)}>
          <Switch label="Percentile" name="ranking" value={ranking} choices={RANKINGS} />
          <Switch label="A hit is in the" name="hit" value={String(hitPercentile)} choices={HITS} />
          <Choice label="Ranked within" name="cohort" value={cohort} choices={COHORTS} />
          {attribute('type', 'Document type')}
          {(param('label') || choices?.label.length !== 0) && attribute('label', 'Label')}
          <Picker label="Venue" name="venue" kind="venue" isSingle nameOf={() => choices?.venue?.name} />
          <Picker
            label="Keyword"
            name="concept"
            kind="concept"
            isSingle
            nameOf={() => choices?.concept?.name}
          />
        </div>
      )}
    </div>
  );
}

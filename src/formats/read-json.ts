import { apsMetadata } from './aps.js';
import { crossrefWorks } from './crossref.js';
import { dimensionsJson } from './dimensions/json.js';
import { eachJsonObject, isObject, type JsonObject, objectsOf, stringOf } from './input/json.js';
import type { Text } from './input/text.js';
import { jsonLines } from './json-lines.js';
import { lensJson } from './lens/json.js';
import { openAlexWorks } from './openalex/work.js';
import { NoData, type Reading } from './reading.js';
import { semanticScholar } from './semantic-scholar.js';
import { namesPaperFields, unrecognised } from './unrecognised.js';

const FORMATS = [
  openAlexWorks,
  apsMetadata,
  ...semanticScholar,
  ...lensJson,
  dimensionsJson,
  crossrefWorks,
  jsonLines,
];

/** A page from an API holds its records in a list. */
function recordsIn(value: JsonObject): JsonObject[] {
  if ('id' in value) return [value];
  if (isObject(value.message)) return recordsIn(value.message);
  const list =
    value.results ?? value.data ?? value.items ?? value.publications ?? value.citingPaper ?? value.citedPaper;
  return list ? objectsOf([list].flat()).flatMap(recordsIn) : [value];
}

export function refuseOtherEntities(first: JsonObject): void {
  if (/openalex\.org\/(?!W\d)/.test(stringOf(first.id) ?? ''))
    throw new NoData('holds OpenAlex entities other than works, which are not needed');
}

function formatOf(first: JsonObject, reading: Reading): (typeof FORMATS)[number] {
  refuseOtherEntities(first);
  const format = FORMATS.find((candidate) => candidate.recognises(first, reading));
  if (format) return format;
  if ('name' in first && 'type' in first && 'mode' in first)
    throw new NoData("lists a table's columns, and holds no rows");
  const keys = Object.keys(first);
  throw unrecognised(
    `This JSON is of no known source, and is not Surprisal's JSON Lines, which needs "id" and "year". Its keys are: ${keys.slice(0, 20).join(', ')}.`,
    namesPaperFields(keys, reading) || 'error' in first,
    reading,
  );
}

/** Reads JSON in the format of its first record, and returns that format's name. */
export async function readJson(text: Text, reading: Reading): Promise<string> {
  let name = 'JSON without records';
  let read: ((record: JsonObject) => void) | undefined;
  await eachJsonObject(text, reading, (value) => {
    for (const record of recordsIn(value)) {
      if (!read) {
        const format = formatOf(record, reading);
        [name, read] = [format.name, format.reader(reading)];
      }
      reading.records++;
      read(record);
    }
  });
  return name;
}

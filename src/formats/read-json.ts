import { apsMetadata } from './aps.js';
import { eachJsonObject, type JsonFormat, type JsonObject, objectsOf, stringOf } from './input/json.js';
import type { Text } from './input/text.js';
import { jsonLines } from './json-lines.js';
import { openAlexWorks } from './openalex/work.js';
import { NoData, type Reading } from './reading.js';

const FORMATS = [openAlexWorks, apsMetadata, jsonLines];

/** A page from an API holds its records in a list. */
function recordsIn(value: JsonObject): JsonObject[] {
  const list = value.results ?? value.data;
  if ('id' in value || !list) return [value];
  return objectsOf([list].flat());
}

function formatOf(first: JsonObject, reading: Reading): JsonFormat {
  if (/openalex\.org\/(?!W\d)/.test(stringOf(first.id) ?? '')) {
    throw new NoData('holds OpenAlex entities other than works, which are not needed');
  }
  const format = FORMATS.find((candidate) => candidate.recognises(first));
  if (format) return format;
  if ('name' in first && 'type' in first && 'mode' in first)
    throw new NoData("lists a table's columns, and holds no rows");
  const keys = Object.keys(first).slice(0, 20).join(', ');
  throw reading.error(
    `This JSON is not OpenAlex works, APS metadata or Surprisal's JSON Lines, which needs "id" and "year". Its keys are: ${keys}.`,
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

import { basename, extname } from 'node:path';
import { UserError } from '../../common/errors.js';
import type { Input } from '../input/files.js';
import { LINE_END, textOf } from '../input/text.js';
import { splitList } from '../values.js';
import type { Proposal } from './proposal.js';

/** The start of a table or of a database's export, which may end in .txt too. */
const NOT_PROSE =
  /^\s*(?:[^\n]*\t|(?:FN|VR|PT) \S|[A-Z][A-Z\d]{1,3} *- |%0 |[@<{[]|(?:[^\n]*[,;])?"?(?:title|abstract|year)"?[,;\r\n])/;
const LONGEST_TITLE = 400;
const LONGEST_FILE = 200_000;
const REFERENCES =
  /^[#*\d. ]*(?:references|bibliography|works cited|literature cited|references cited)[:* ]*$/i;
const KEYWORDS = /^[#* ]*key ?words[*]*:[* ]*/i;
const LABEL = /^[#* ]*(?:(?:title|abstract|summary)[*]*(?::[* ]*|$))?/i;

export const isProse = ({ head }: Input): boolean => !NOT_PROSE.test(head.toString().replace(/^\ufeff/, ''));

/** The first line is the title. A line of "Keywords:" and a closing section of references may follow the text. */
export async function readProse(input: Input): Promise<Proposal> {
  let text = '';
  for await (const chunk of textOf(input).chunks) {
    if ((text += chunk).length <= LONGEST_FILE) continue;
    throw new UserError(
      `${input.path} is too long for a proposal. Keep its title, summary and references.`,
      'LIMIT_EXCEEDED',
    );
  }
  const lines = text.split(LINE_END);
  const heading = lines.findLastIndex((line) => REFERENCES.test(line));
  const body = heading < 0 ? lines : lines.slice(0, heading);
  const keywords = body.filter((line) => KEYWORDS.test(line)).map((line) => line.replace(KEYWORDS, ''));
  const prose = body.flatMap((line) => (KEYWORDS.test(line) ? [] : line.replace(LABEL, '').trim() || []));
  const hasTitle = prose.length > 0 && prose[0].length <= LONGEST_TITLE;
  return {
    id: basename(input.path, extname(input.path)),
    place: `${input.path}:1`,
    title: hasTitle ? prose[0] : '',
    abstract: prose.slice(Number(hasTitle)).join('\n'),
    concepts: keywords.flatMap((line) =>
      splitList(line.replace(/\.\s*$/, ''), line.includes(';') ? ';' : ','),
    ),
    contexts: [],
    references: heading < 0 ? '' : lines.slice(heading + 1).join('\n'),
    authors: [],
    venue: '',
  };
}

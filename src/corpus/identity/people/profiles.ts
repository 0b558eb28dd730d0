import { groupPositions, IntColumn, listAt, NONE } from '../../columns/lists.js';
import { authorAt } from '../../records/mentions.js';
import type { NameParts } from '../../records/names.js';
import { StringTableBuilder, type Strings, type StringTable } from '../../columns/strings.js';
import type { People } from './people.js';
import { familyKey, spellingAt, type Spellings } from './spellings.js';

/** The ids that mentions have: the source's own, ORCIDs and ResearcherIDs. */
export interface Profiles {
  ids: StringTable;
  /** The person of each id. */
  personOfId: Int32Array;
  /** `NONE` for a mention with a name alone. */
  personOfMention: Int32Array;
  /** 1 for a mention that the source could not identify, which is merged with nobody. */
  isPrivate: Uint8Array;
}

/** Tells, without decoding it, a mention that has no part besides its name. Parts are parted by a control character. */
function isBareName({ bytes, offsets }: Strings, mention: number): boolean {
  for (let at = offsets[mention]; at < offsets[mention + 1]; at++) if (bytes[at] < 32) return false;
  return true;
}

const isLatin = ({ family }: NameParts) => /[a-z]/.test(family);

/** A person may change one part of their name. With none in common, the id was put beside the wrong author. */
function shareAPart(one: NameParts, other: NameParts): boolean {
  const partsOf = ({ family, given }: NameParts) =>
    [familyKey(family), ...family.split(' '), ...given].filter((part) => part.length > 1);
  const own = partsOf(one);
  return isLatin(one) !== isLatin(other) || partsOf(other).some((part) => own.includes(part));
}

/** Makes one person of the mentions that share an id. A ResearcherID never joins two ORCIDs. */
export function readProfiles(
  mentions: Strings,
  uses: Int32Array,
  spellings: Spellings,
  people: People,
): Profiles {
  const ids = new StringTableBuilder();
  const personOfId = new IntColumn();
  const personOfMention = new Int32Array(uses.length).fill(NONE);
  const isPrivate = new Uint8Array(uses.length);
  const [orcids, researcherIds] = [personOfMention.slice(), personOfMention.slice()];
  const add = (id: string | undefined, kind: 'source' | 'orcid' | 'other') => {
    if (!id) return NONE;
    const index = ids.add(id);
    if (index === personOfId.length)
      personOfId.push(people.add(kind === 'source' ? index : NONE, kind === 'orcid' ? index : NONE));
    return index;
  };
  for (let mention = 0; mention < uses.length; mention++) {
    if (isBareName(mentions, mention)) continue;
    const { id, privateId, orcid, researcherId } = authorAt(mentions, mention);
    isPrivate[mention] = Number(!id && !orcid && !researcherId && privateId !== undefined);
    const own = add(isPrivate[mention] ? privateId : id, 'source');
    if (own !== NONE) personOfMention[mention] = personOfId.values[own];
    orcids[mention] = add(orcid, 'orcid');
    researcherIds[mention] = add(researcherId, 'other');
  }
  for (const column of [orcids, researcherIds]) {
    const holders = groupPositions(column, ids.count);
    personOfId.finish().forEach((person, id) => {
      if (holders.offsets[id] === holders.offsets[id + 1]) return;
      const own = listAt(holders, id);
      const usual =
        spellings.ofMention[own.reduce((best, mention) => (uses[mention] > uses[best] ? mention : best))];
      for (const mention of own) {
        const spelling = spellings.ofMention[mention];
        if (spelling !== usual && !shareAPart(spellingAt(spellings, spelling), spellingAt(spellings, usual)))
          continue;
        const known = personOfMention[mention];
        if (known === NONE) personOfMention[mention] = person;
        else if (column === orcids || !people.areToldApart(known, person)) people.join(known, person);
      }
    });
  }
  return { ids: ids.finish(), personOfId: personOfId.finish(), personOfMention, isPrivate };
}

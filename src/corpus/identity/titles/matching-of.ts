import { NONE } from '../../columns/lists.js';
import type { Matching } from '../matching.js';
import type { TitleGroups } from './title-groups.js';

/** Groups of names as groups of the mentions that have those names. */
export function matchingOf(
  groups: TitleGroups,
  nameOfMention: Int32Array,
): Required<Pick<Matching, 'groups' | 'reasonOf' | 'doubts'>> {
  const mentionOfGroup = new Int32Array(groups.texts.length).fill(NONE);
  const groupOfMention = nameOfMention.map((name) => (name === NONE ? NONE : groups.groupOf(name)));
  groupOfMention.forEach((group, mention) => group !== NONE && (mentionOfGroup[group] = mention));
  const mentionOf = (name: number) => mentionOfGroup[groups.groupOf(name)];
  return {
    groups: groupOfMention,
    reasonOf(mention, leading) {
      const [own, other] = [nameOfMention[mention], nameOfMention[leading]];
      return (own === other ? undefined : (groups.reasonOf(own) ?? groups.reasonOf(other))) ?? 'spelling';
    },
    doubts: groups.doubts
      .map(({ first, second, reason }) => ({ first: mentionOf(first), second: mentionOf(second), reason }))
      .filter(({ first, second }) => first !== NONE && second !== NONE),
  };
}

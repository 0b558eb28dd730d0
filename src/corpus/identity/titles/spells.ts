/** Whether at least `share` of an acronym's letters are, in order, the initials of a folded name. */
export function spells(acronym: string, folded: string, share = 0.75): boolean {
  let [matched, from] = [0, 0];
  const initials = folded.replace(/(\S)\S* ?/g, '$1');
  for (const letter of acronym) {
    const at = initials.indexOf(letter, from);
    if (at >= 0) [matched, from] = [matched + 1, at + 1];
  }
  return matched >= Math.max(2, share * acronym.length);
}

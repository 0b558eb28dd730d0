import { nodeCount, type Facet } from '../dataset.js';
import { isAcronymOf, splitKeyword, wordsOf } from '../identity/concepts/acronyms.js';
import { conceptKey, keyOfWords } from '../identity/concepts/concept-key.js';
import { identityOf } from '../identity/find-nodes.js';
import { withinIndexLimit } from '../identity/node-ids.js';
import { IntColumn, listAt, NONE } from '../columns/lists.js';
import { foldName } from '../records/names.js';
import type { NameRule } from '../records/record.js';
import { stringAt, stringCount, StringsBuilder, StringTableBuilder } from '../columns/strings.js';
import type { Lexicon } from './lexicon.js';
import { asAcronym, hashOfKey, phraseOfKey, PhraseKeysBuilder, type KeyHash } from './phrase-keys.js';
import { wordsAt, type PaperText, type TextPhrase } from './text-phrase.js';
import { UsageBuilder } from './usage.js';
import { isGeneralPhrase } from './word.js';

/** A corpus's phrases while its texts are read, and the concepts that they have become. */
export class PhraseTable {
  readonly usage = new UsageBuilder();
  readonly keys = new PhraseKeysBuilder();
  readonly isExcluded = new IntColumn();
  /** How many more texts featured a phrase by its form than as a known keyword. */
  readonly formVotes = new IntColumn();
  readonly nodeOfPhrase = new IntColumn();
  readonly phraseOfNode = new IntColumn();
  readonly ids: StringTableBuilder;
  readonly names: StringsBuilder;
  /** The names that aliases gave to phrases. */
  private readonly newNames = new Map<number, string>();
  private readonly ruleOfKey = new Map<number, NameRule>();
  private readonly followedRules = new Set<NameRule>();

  constructor(keywords: Facet, rules: NameRule[]) {
    this.ids = new StringTableBuilder(keywords.ids);
    this.names = new StringsBuilder(keywords.names);
    const wordsOfNode = (node: number) => splitKeyword(stringAt(keywords.names, node)).words;
    for (let node = 0; node < nodeCount(keywords); node++) {
      const words = wordsOfNode(node);
      this.keys.add(hashOfKey(keyOfWords(words)), this.addPhrase(node, isGeneralPhrase(words)));
      this.phraseOfNode.push(node);
    }
    const { texts, targets } = identityOf(keywords).spellings;
    for (let spelling = 0; spelling < stringCount(texts); spelling++) {
      const [name, node] = [stringAt(texts, spelling), listAt(targets, spelling).at(0)];
      if (node === undefined || name === wordsOf(stringAt(keywords.names, node)).join(' ')) continue;
      const key = conceptKey(name);
      const hash = hashOfKey(key);
      if (phraseOfKey(this.keys.keys, hash.first, hash.second) === node) continue;
      this.keys.add(isAcronymOf(key, wordsOfNode(node)) ? asAcronym(hash) : hash, node);
    }
    for (const rule of rules) this.follow(rule);
  }

  /** Valid until a phrase is added. */
  lexicon(): Lexicon {
    return {
      keys: this.keys.keys,
      countEarlier: this.usage.countEarlier,
      isExcluded: this.isExcluded.values,
    };
  }

  noteRuled({ first }: KeyHash): void {
    const rule = this.ruleOfKey.get(first);
    if (rule) this.followedRules.add(rule);
  }

  ruledPhrases(): string[] {
    return Array.from(this.followedRules, ({ from }) => from);
  }

  /** The phrase with this key, which is added if it is new. */
  phraseOf(hash: KeyHash): number {
    const phrase = this.keys.add(hash, this.usage.phraseCount);
    return phrase < this.usage.phraseCount ? phrase : this.addPhrase(NONE, false);
  }

  /** The phrase's concept, which is added under its words in this text if it is new. */
  nodeOf(found: TextPhrase, text: PaperText): number {
    const { phrase } = found;
    if (this.nodeOfPhrase.values[phrase] !== NONE) return this.nodeOfPhrase.values[phrase];
    const shown = this.newNames.get(phrase) ?? wordsAt(text, found);
    const [node, id] = [this.names.add(shown), withinIndexLimit(foldName(shown))];
    for (let copy = 1; this.ids.count === node; copy++) this.ids.add(copy === 1 ? id : `${id} #${copy}`);
    this.phraseOfNode.push(phrase);
    return (this.nodeOfPhrase.values[phrase] = node);
  }

  private addPhrase(node: number, isExcluded: boolean): number {
    this.nodeOfPhrase.push(node);
    this.formVotes.push(0);
    this.isExcluded.push(Number(isExcluded));
    return this.usage.addPhrase();
  }

  /** Keywords have followed the rules already. This makes the texts follow them too. */
  private follow(rule: NameRule): void {
    const { from, to } = rule;
    const hash = hashOfKey(conceptKey(from));
    this.ruleOfKey.set(hash.first, rule);
    if (to === null) {
      const phrase = this.phraseOf(hash);
      if (this.nodeOfPhrase.values[phrase] === NONE) this.isExcluded.values[phrase] = 1;
      return;
    }
    const target = this.phraseOf(hashOfKey(conceptKey(to)));
    if (!this.newNames.has(target)) this.newNames.set(target, to);
    this.keys.add(hash, target);
  }
}

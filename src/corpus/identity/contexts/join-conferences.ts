import { NONE } from '../../columns/lists.js';
import { Polls } from '../titles/poll.js';
import { conferenceKey } from './conferences.js';
import { isCut, type ContextNames } from './context-names.js';
import { joinConferenceAcronyms } from './join-conference-acronyms.js';
import { joinCutConferences } from './join-cut-conferences.js';
import type { ContextMention } from './stated-names.js';

const REASON = 'a year of the conference';
/** A cut name of fewer words that fits no known title may be the start of many. */
const TELLING_WORDS = 5;

export interface Conferences {
  /** The names that stand for all years of a conference. */
  names: Set<number>;
  /** Joins the cut names and acronyms that proved to fit one conference only, given what each name abbreviates. */
  joinShortNames: (fullerNames: Map<number, number[]>) => void;
}

/** Makes one group of a conference's years. A series counts as the conference if most of its volumes are. */
export function joinConferences(
  names: ContextNames,
  mentions: ContextMention[],
  nameOfMention: Int32Array,
): Conferences {
  const { groups } = names;
  const keysOfSeries = new Polls<number, string>();
  const conferences = new Set<number>();
  const meanings = new Polls<string, number>();
  const cut: [own: number, conference: number][] = [];
  const link = (own: number, key: string | undefined, written: string, uses: number) => {
    if (!key) return;
    const conference = names.add(key, written, 0);
    conferences.add(conference);
    const acronym = /\(([a-z]{3,})[\s'’\d-]*\)/i.exec(written)?.[1].toLowerCase();
    if (acronym) meanings.add(acronym, conference, uses);
    if (conference === own) return;
    groups.uses[conference] += uses;
    if (isCut(written)) cut.push([own, conference]);
    else groups.join(conference, own, REASON);
  };
  mentions.forEach(({ name, meeting: ofTitle, id, series, conference, abbreviations, uses }, at) => {
    const own = nameOfMention[at];
    if (id || own === NONE) return;
    // A journal's special issue is of the journal, and not of the conference.
    const stated = conference && (series ?? !abbreviations) ? conferenceKey(conference, true) : undefined;
    if (series ?? abbreviations) {
      keysOfSeries.add(groups.groupOf(own), stated ?? ofTitle ?? '', uses);
      if (series) link(own, conferenceKey(series), series.toLowerCase(), uses);
      return;
    }
    link(own, ofTitle, name, uses);
    if (conference) link(own, stated, conference.toLowerCase(), uses);
    if (ofTitle && ofTitle !== groups.texts[own]) names.titles.delete(own);
  });
  for (const [series, keys] of keysOfSeries)
    if (keys.total > 1) link(series, keys.winner(0.5), '', keys.total);
  const joinShortNames = (fullerNames: Map<number, number[]>) => {
    const isClear = ([, conference]: [number, number]) =>
      fullerNames.get(conference)?.some((fuller) => groups.groupOf(fuller) === groups.groupOf(conference)) ??
      groups.texts[conference].split(' ').length >= TELLING_WORDS;
    for (const [own, conference] of cut.filter(isClear)) groups.join(own, conference, REASON);
    joinConferenceAcronyms(names, conferences, meanings);
    joinCutConferences(names, conferences);
  };
  return { names: conferences, joinShortNames };
}

// All that one player sees of what a browser stores, by name. The functions of this folder read it
// whole, and give the changes to make, so that the page can write all of them or none.

import { ADVENTURE_RESULTS, ADVENTURE_RESULTS_SAVE } from '../adventure/daily/results';
import { DAILY_SAVE } from '../adventure/daily/save';
import { ADVENTURE_SAVE } from '../adventure/play/session-save';
import { BOOKMARK_SAVE, OWN_STORIES_SAVE } from '../adventure/story-file/own-stories';
import { BOOK_SAVE } from '../friends/book';
import { MEMBERSHIP_SAVE } from '../groups/membership';
import { FRIENDS, PLAYER, PLAYER_SAVE, PLAYING, PLAYING_SAVE } from '../players/folders';
import {
  CLASS_LISTS,
  JOINED_CLASS_SAVE,
  SEAT_SAVE,
  TAUGHT_CLASS_SAVE,
} from '../teaching/classes/saves';
import { CLASS_RESULTS_SAVE, PUPIL_SAVE } from '../teaching/results/saves';
import { MATCH_SAVE } from '../teaching/team-game/match-save';
import { PLAYTHROUGH_SAVE } from '../guessing/playthrough';
import { RESULTS_SAVE } from '../guessing/results';
import { ROUND_SAVE, roundNames } from '../guessing/round-save';
import { SETTINGS_SAVE } from '../guessing/settings';
import { DRAFTS_SAVE } from '../lists/drafts';
import { OWN_LISTS_SAVE } from '../lists/own-lists';
import { PRACTICE_SAVE, TRICKY, TRICKY_SAVE } from '../teaching/practice/saves';
import { PRACTICE_SETTINGS_SAVE } from '../teaching/practice/settings';
import { GAME_IDS } from '../guessing/registry/games';
import { FLAG_SAVE, type Format } from '../formats/format';
import { DEALT_SAVE } from '../words/deal';
import { ADDRESS, ADDRESS_SAVE } from './address';
import { FINGERPRINTS_SAVE } from './fingerprints';
import { LANGUAGES_SAVE } from './languages';
import { MIGRATED, MIGRATED_SAVE } from './migrated';
import { READING, READING_SAVE } from './reading';

export type Device = ReadonlyMap<string, unknown>;
/** Each save's new value, or `undefined` to remove it. */
export type Changes = Map<string, unknown>;

export interface SaveKind<T = unknown> {
  readonly names: RegExp;
  readonly format: Format<T>;
  /** It says something of this browser alone, so a backup leaves it out. */
  readonly isLocal?: boolean;
}

const GAME = `^(?:${GAME_IDS.join('|')})\\.`;

/** A kind that has only one save. */
function single<T>(name: string, format: Format<T>): SaveKind<T> & { readonly name: string } {
  return { name, names: new RegExp(`^${name.replaceAll('.', '\\.')}$`), format };
}

export const KINDS = {
  round: { names: roundNames(GAME_IDS.join('|')), format: ROUND_SAVE },
  results: { names: new RegExp(`${GAME}results$`), format: RESULTS_SAVE },
  settings: { names: new RegExp(`${GAME}settings$`), format: SETTINGS_SAVE },
  dealt: { names: new RegExp(`${GAME}dealt\\.`), format: DEALT_SAVE },
  playthrough: { names: new RegExp(`${GAME}pass\\.`), format: PLAYTHROUGH_SAVE },
  practice: { names: /^practice\.progress\./, format: PRACTICE_SAVE },
  practiceSettings: single('practice.settings', PRACTICE_SETTINGS_SAVE),
  tricky: single(TRICKY, TRICKY_SAVE),
  lists: single('lists', OWN_LISTS_SAVE),
  drafts: { ...single('lists.drafts', DRAFTS_SAVE), isLocal: true },
  match: { names: /^classroom\.match\./, format: MATCH_SAVE },
  stories: single('adventure.stories', OWN_STORIES_SAVE),
  bookmark: single('adventure.bookmark', BOOKMARK_SAVE),
  session: { names: /^adventure\.story\./, format: ADVENTURE_SAVE },
  dailyAdventure: { names: /^adventure\.daily\./, format: DAILY_SAVE },
  adventureResults: single(ADVENTURE_RESULTS, ADVENTURE_RESULTS_SAVE),
  classResults: { names: /^class\.results\./, format: CLASS_RESULTS_SAVE },
  pupil: { ...single('class.pupil', PUPIL_SAVE), isLocal: true },
  taughtClass: { names: /^class\.taught\./, format: TAUGHT_CLASS_SAVE },
  joinedClass: { names: /^class\.joined\./, format: JOINED_CLASS_SAVE },
  classLists: single(CLASS_LISTS, OWN_LISTS_SAVE),
  seat: { names: /^class\.seat\./, format: SEAT_SAVE },
  friends: single(FRIENDS, BOOK_SAVE),
  membership: { names: /^group\./, format: MEMBERSHIP_SAVE },
  player: single(PLAYER, PLAYER_SAVE),
  playing: { ...single(PLAYING, PLAYING_SAVE), isLocal: true },
  address: { ...single(ADDRESS, ADDRESS_SAVE), isLocal: true },
  languages: single('languages', LANGUAGES_SAVE),
  reading: single(READING, READING_SAVE),
  migrated: { ...single(MIGRATED, MIGRATED_SAVE), isLocal: true },
  imported: { ...single('storage.imported', FINGERPRINTS_SAVE), isLocal: true },
  backedUp: { ...single('storage.backed-up', FINGERPRINTS_SAVE), isLocal: true },
  /** Nothing reads it. It is known so that a browser which has it shows no leftovers. */
  warned: { ...single('storage.warned', FLAG_SAVE), isLocal: true },
} satisfies Record<string, SaveKind>;

/** The kinds whose names end in a list's id. */
export const LIST_KINDS: readonly SaveKind[] = [
  KINDS.dealt,
  KINDS.playthrough,
  KINDS.practice,
  KINDS.match,
];

export function sessionName(story: string): string {
  return `adventure.story.${story}`;
}

export function kindOf(name: string): SaveKind | undefined {
  return Object.values<SaveKind>(KINDS).find(({ names }) => names.test(name));
}

/** Every save of one kind, with its name. */
export function savesOf<T>(device: Device, { names }: SaveKind<T>): [string, T][] {
  return [...device].filter(([name]) => names.test(name)) as [string, T][];
}

/** The name can be left out for a kind that has only one. */
export function saveOf<T>(device: Device, kind: SaveKind<T>, name?: string): T | undefined {
  return savesOf(device, kind).find(([found]) => found === (name ?? found))?.[1];
}

/** The game, or `practice`, that a save's name starts with. */
export function gameOf(name: string): string {
  return name.replace(/\..*/s, '');
}

/** The id of the list or story that a save belongs to, where its name ends in one. */
export function ownerOf(name: string, { names }: SaveKind): string {
  return name.replace(names, '');
}

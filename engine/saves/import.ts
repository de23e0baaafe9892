// Importing adds to what is here. It replaces no list, story or game under way, and doing it twice
// changes nothing.

import type { AdventureSave } from '../adventure/play/session-save';
import { mergeClassResults } from '../teaching/results/results';
import { NO_RESULTS } from '../teaching/results/saves';
import { isUnderWay, type Rules } from '../guessing/game';
import { mergeResults } from '../guessing/results';
import { isUntouched, type Round } from '../guessing/round';
import { type Settings, withChange } from '../guessing/settings';
import { uniqueList, completedBy, hasSameWords, isCopy } from '../lists/copies';
import type { Pass } from '../teaching/practice/pass';
import type { Progress } from '../teaching/practice/progress';
import { GUESSING_GAMES } from '../guessing/registry/games';
import {
  type Changes,
  type Device,
  KINDS,
  ownerOf,
  type SaveKind,
  saveOf,
  savesOf,
  sessionName,
} from './kinds';
import { uniqueStory } from './stories';
import { progressOf } from './progress';

/** Gives the id that an imported list or story has here. */
type LocalId = (id: string) => string;

export function importBackup(here: Device, imported: Device, now: number): Changes {
  const changes: Changes = new Map();
  const listId = importLists(here, imported, changes);
  importStories(here, imported, changes);
  importSavesOfLists(here, imported, listId, changes);

  const practice = saveOf(imported, KINDS.practiceSettings);
  if (practice) {
    const list = practice.list && listId(practice.list);
    const ours = saveOf(here, KINDS.practiceSettings);
    changes.set(KINDS.practiceSettings.name, { ...practice, list, ...ours });
  }
  const settings = new Map(savesOf(here, KINDS.settings));
  for (const [name, chosen] of savesOf(imported, KINDS.settings)) {
    const ours = settings.get(name) ?? {};
    // The backup's list may be one from before a correction.
    const list = ours.list === undefined ? {} : { list: ours.list };
    changes.set(name, withChange(ours, { ...localSettings(chosen, listId), ...list }));
  }
  for (const rules of Object.values(GUESSING_GAMES))
    importGame(rules, { here, imported, now, listId }, changes);
  return changes;
}

/** The saves whose names end in a list's id. What has been begun here stays. */
function importSavesOfLists(
  here: Device,
  imported: Device,
  listId: LocalId,
  changes: Changes,
): void {
  const merge = <T>(kind: SaveKind<T>, merged: (theirs: T, ours?: T) => T): void => {
    for (const [name, theirs] of savesOf(imported, kind)) {
      const list = ownerOf(name, kind);
      const local = name.slice(0, name.length - list.length) + listId(list);
      const ours = saveOf(here, kind, local);
      const save = merged(theirs, ours);
      if (save !== ours) changes.set(local, save);
    }
  };
  const games = savesOf(here, KINDS.results).flatMap(([, results]) => results);
  const played = new Set(games.map(({ id }) => id));

  merge(KINDS.classResults, (theirs, ours = NO_RESULTS) => mergeClassResults(ours, theirs));
  merge(KINDS.dealt, (theirs, ours = []) => [...new Set([...theirs, ...ours])]);
  merge(KINDS.match, (theirs, ours) => ours ?? theirs);
  merge(KINDS.playthrough, (theirs, ours) =>
    ours?.laps.flat().some((id) => played.has(id)) ? ours : theirs,
  );
  merge(KINDS.practice, (theirs, ours) =>
    ours && isPractised(ours) ? ours : localPractice(theirs, listId),
  );
}

function isPractised({ pass, previous, missed }: Progress): boolean {
  return !!previous || pass.results.length + missed.length > 0;
}

function localPractice({ pass, previous, ...rest }: Progress, listId: LocalId): Progress {
  const localPass = (kept: Pass): Pass => ({ ...kept, list: listId(kept.list) });
  return { ...rest, pass: localPass(pass), previous: previous && localPass(previous) };
}

function importLists(here: Device, imported: Device, changes: Changes): LocalId {
  const theirs = saveOf(imported, KINDS.lists);
  const { all, localId } = combine(saveOf(here, KINDS.lists), theirs, uniqueList, [
    (one, other) => one.name === other.name && hasSameWords(one, other),
    isCopy,
  ]);
  const completed = all.map((list) => {
    const copy = theirs?.find(({ id }) => localId(id) === list.id);
    return copy ? completedBy(list, copy) : list;
  });
  if (theirs) changes.set(KINDS.lists.name, completed);
  return localId;
}

function importStories(here: Device, imported: Device, changes: Changes): void {
  const [own = [], theirs = []] = [saveOf(here, KINDS.stories), saveOf(imported, KINDS.stories)];
  const { all, localId } = combine(own, theirs, uniqueStory, [
    (one, other) => one.id === other.id && one.yaml === other.yaml,
    (one, other) => one.yaml === other.yaml,
  ]);
  if (imported.has(KINDS.stories.name)) changes.set(KINDS.stories.name, all);
  const bookmark = saveOf(imported, KINDS.bookmark);
  if (bookmark !== undefined) changes.set(KINDS.bookmark.name, localId(bookmark));

  const sessions = new Map(savesOf(here, KINDS.session));
  const has = (stories: typeof all, id: string): boolean =>
    stories.some((story) => story.id === id);
  for (const [, save] of savesOf(imported, KINDS.session)) {
    // What a removed story left behind must not pass to another that has its id.
    if (!has(theirs, save.story) && has(all, save.story)) continue;
    const story = localId(save.story);
    const isAdded = has(all, story) && !has(own, story);
    const name = sessionName(story);
    if (isAdded || !isPlayed(sessions.get(name))) changes.set(name, { ...save, story });
  }
}

function isPlayed(save: AdventureSave | undefined): boolean {
  return !!save && (save.state.turns > 0 || save.undo.length > 0);
}

/** Pairs each imported thing with its copy here, by the surest test first, and adds the rest. */
function combine<T extends { readonly id: string }>(
  here: readonly T[] = [],
  imported: readonly T[] = [],
  unique: (others: readonly T[], added: T) => T,
  tests: readonly ((one: T, other: T) => boolean)[],
): { all: readonly T[]; localId: LocalId } {
  const ids = new Map<string, string>();
  const unpaired = new Set(here);
  for (const isSame of tests) {
    for (const thing of imported.filter(({ id }) => !ids.has(id))) {
      const copy = [...unpaired].find((other) => isSame(other, thing));
      if (copy && unpaired.delete(copy)) ids.set(thing.id, copy.id);
    }
  }
  const all = [...here];
  for (const thing of imported.filter(({ id }) => !ids.has(id))) {
    const added = unique(all, thing);
    all.push(added);
    ids.set(thing.id, added.id);
  }
  return { all, localId: (id) => ids.get(id) ?? id };
}

function localSettings({ list, byList, ...rest }: Settings, listId: LocalId): Settings {
  const choices = Object.entries(byList ?? {}).map(([id, choice]) => [listId(id), choice] as const);
  return {
    ...rest,
    ...(list && { list: listId(list) }),
    ...(byList && { byList: Object.fromEntries(choices) }),
  };
}

function importGame(
  rules: Rules,
  { here, imported, now, listId }: { here: Device; imported: Device; now: number; listId: LocalId },
  changes: Changes,
): void {
  // A finished round whose result was never written is counted before anything can replace it.
  const { rounds, results: counted } = progressOf(here, rules, now);
  const { rounds: theirRounds, results: theirs } = progressOf(imported, rules, now);
  if (counted.length + theirs.length > 0)
    changes.set(`${rules.id}.results`, mergeResults(counted, theirs));

  for (const [name, round] of theirRounds) {
    if (counted.some(({ id }) => id === round.id)) continue;
    const ours = rounds.get(name);
    const isOverThere = theirs.some(({ id }) => id === ours?.id);
    if (!ours || replacesOurs(rules, ours, round, isOverThere)) {
      changes.set(name, { ...round, list: round.list && listId(round.list) });
    }
  }
}

/** `isOverThere` says that the backup has a result for our round. */
function replacesOurs(rules: Rules, ours: Round, imported: Round, isOverThere: boolean): boolean {
  if (ours.id === imported.id) {
    const isAhead = ours.guesses.every((guess, turn) => guess === imported.guesses[turn]);
    return isOverThere || (isAhead && imported.guesses.length > ours.guesses.length);
  }
  if (isUnderWay(rules, ours)) return isOverThere;
  if (isUntouched(ours)) return true;
  return !isUntouched(imported) && (imported.date ?? '') >= (ours.date ?? '');
}

// Importing games. Of two positions in one, the further stays.

import { ADVENTURE_RESULTS, type AdventureResult, mergeWins } from '../adventure/daily/results';
import { isUnderWay, type Rules } from '../guessing/game';
import { GUESSING_GAMES } from '../guessing/registry/games';
import { type GameResult, mergeResults } from '../guessing/results';
import { isUntouched, type Round } from '../guessing/round';
import { isAsSet } from '../teaching/practice/pass';
import type { Pass, Progress, Sitting } from '../teaching/practice/saves';
import { merged } from '../teaching/practice/tricky';
import { adventureResults } from './daily-adventures';
import {
  ADVENTURE,
  by,
  type Course,
  DAILY_ADVENTURE,
  MATCH,
  playthroughs,
  PRACTICE,
  startsWith,
} from './further';
import {
  type Device,
  gameOf,
  KINDS,
  ownerOf,
  type SaveKind,
  saveOf,
  savesOf,
  sessionName,
} from './kinds';
import type { Item, LocalId, LocalIds, Merger } from './merger';
import { progressOf } from './progress';

interface Rivals<T> {
  readonly name: string;
  readonly ours: T | undefined;
  readonly theirs: T;
}

export function importGames(merger: Merger, { listId, storyId }: LocalIds, now: number): void {
  const { here, backup, changes } = merger;
  const ofLists = <T>(kind: SaveKind<T>): (Rivals<T> & { id: string })[] =>
    savesOf(backup, kind).map(([theirName, theirs]) => {
      const list = ownerOf(theirName, kind);
      const id = listId(list);
      const name = theirName.slice(0, theirName.length - list.length) + id;
      return { name, id, theirs, ours: saveOf(here, kind, name) };
    });

  importAdventures(merger, storyId);
  importDailyAdventures(merger);
  for (const { id, ...rivals } of ofLists(KINDS.practice)) importPractice(merger, rivals, id);
  importTricky(merger, listId);
  for (const { id, ...rivals } of ofLists(KINDS.match))
    keepFurther(merger, MATCH, rivals, { kind: 'match', id });
  for (const { name, ours = [], theirs } of ofLists(KINDS.dealt)) {
    if (merger.isNew(name, theirs))
      changes.set(name, [...theirs.filter((word) => !ours.includes(word)), ...ours]);
  }

  const results = Object.values(GUESSING_GAMES).flatMap((rules) =>
    importRounds(merger, rules, listId, now),
  );
  const course = playthroughs(new Set(results.map(({ id }) => id)));
  for (const { id, ...rivals } of ofLists(KINDS.playthrough))
    keepFurther(merger, course, rivals, { kind: 'playthrough', game: gameOf(rivals.name), id });
}

/** Each task has a pass of its own, so only those of one task are rivals. */
function importPractice(
  merger: Merger,
  { name, ours, theirs }: Rivals<Progress>,
  id: string,
): void {
  const local = (pass: Pass): Pass => ({ ...pass, list: id });
  const sittingsOf = ({ pass, date, previous, others = [] }: Progress): Sitting[] =>
    [{ pass, date, previous }, ...others].map((sitting) => ({
      ...sitting,
      pass: local(sitting.pass),
      previous: sitting.previous && local(sitting.previous),
    }));
  const isNew = merger.isNew(name, { ...theirs, ...sittingsOf(theirs)[0] });
  const item = { kind: 'practice', id } as const;
  const sittings = ours ? sittingsOf(ours) : [];
  for (const sitting of sittingsOf(theirs)) {
    const place = sittings.findIndex(({ pass }) => haveOneTask(pass, sitting.pass));
    if (place >= 0) {
      const rivals = { ours: sittings[place], theirs: sitting };
      sittings[place] = furtherOf(merger, PRACTICE, rivals, item, isNew);
    } else if (!ours || (isNew && PRACTICE.isBegun(sitting)))
      sittings.push(furtherOf(merger, PRACTICE, { ours: undefined, theirs: sitting }, item, isNew));
  }
  const [first, ...others] = sittings;
  if (isNew || !ours)
    merger.changes.set(name, {
      ...(ours ?? theirs),
      ...first,
      ...(others.length > 0 && { others }),
    });
}

/** A pass from version 1 was typed, and goes on with any prompt. */
function haveOneTask({ task: one }: Pass, { task: other }: Pass): boolean {
  return one && other ? isAsSet(one, other) : ((one ?? other)?.step ?? 'type') === 'type';
}

function importTricky(merger: Merger, listId: LocalId): void {
  const { name } = KINDS.tricky;
  const [ours, theirs] = [merger.here, merger.backup].map((all) => saveOf(all, KINDS.tricky));
  if (!theirs || (!merger.isNew(name, theirs) && ours)) return;
  const local = theirs.map((word) => ({ ...word, list: listId(word.list) }));
  merger.changes.set(name, merged(ours ?? [], local));
}

function importAdventures(merger: Merger, storyId: LocalId): void {
  const { here, backup, changes, leftOut } = merger;
  const has = (saves: Device, story: string): boolean =>
    !!saveOf(saves, KINDS.stories)?.some(({ id }) => id === story);
  for (const [, save] of savesOf(backup, KINDS.session)) {
    const id = storyId(save.story);
    const [name, item] = [sessionName(id), { kind: 'adventure', id } as const];
    // What a removed story left behind, on either side, must not pass to another that has its id.
    if (!has(backup, save.story) && (has(here, id) || has(changes, id))) leftOut.push(item);
    else {
      const isAdded = has(changes, id) && !has(here, id);
      const ours = isAdded ? undefined : saveOf(here, KINDS.session, name);
      keepFurther(merger, ADVENTURE, { name, ours, theirs: { ...save, story: id } }, item);
    }
  }
}

function importDailyAdventures(merger: Merger): void {
  const { here, backup, changes, replaced, leftOut } = merger;
  const [ours, theirs] = [adventureResults(here), adventureResults(backup)];
  const results = mergeWins(ours, theirs);
  if (results.length > 0) changes.set(ADVENTURE_RESULTS, results);
  const itemOf = ({ kind, date }: Pick<AdventureResult, 'kind' | 'date'>): Item => ({
    kind: 'round',
    game: 'adventure',
    round: { kind, date },
  });
  const kept = new Map(results.map(({ date, wonAt }) => [date, wonAt]));
  const isDropped = ({ date, wonAt }: AdventureResult): boolean => kept.get(date) !== wonAt;
  replaced.push(...ours.filter(isDropped).map(itemOf));
  leftOut.push(...theirs.filter(isDropped).map(itemOf));

  for (const [name, game] of savesOf(backup, KINDS.dailyAdventure)) {
    if (ours.some(({ date }) => date === game.date)) continue;
    const rivals = { name, ours: saveOf(here, KINDS.dailyAdventure, name), theirs: game };
    // A win is told of among the finished games.
    if (game.wonAt === undefined) keepFurther(merger, DAILY_ADVENTURE, rivals, itemOf(game));
    else changes.set(name, game);
  }
}

function keepFurther<T>(merger: Merger, course: Course<T>, rivals: Rivals<T>, item: Item): void {
  const isNew = merger.isNew(rivals.name, rivals.theirs);
  const kept = furtherOf(merger, course, rivals, item, isNew);
  if (isNew || rivals.ours === undefined) merger.changes.set(rivals.name, kept);
}

/** A position that was imported before replaces nothing, since the player has left it since. */
function furtherOf<T>(
  { added, replaced, leftOut }: Merger,
  { isBegun, leadsTo, isFurther, inherit = (kept) => kept }: Course<T>,
  { ours, theirs }: Omit<Rivals<T>, 'name'>,
  item: Item,
  isNew: boolean,
): T {
  const note = (items: Item[]): unknown => items.includes(item) || items.push(item);
  if (ours === undefined) {
    if (isBegun(theirs)) note(added);
    return theirs;
  }
  const addsTo = (one: T, other: T): boolean => isBegun(one) && !leadsTo(one, other);
  const [gains, loses] = [addsTo(theirs, ours), addsTo(ours, theirs)];
  if (isNew && gains && (!loses || isFurther(theirs, ours))) {
    note(added);
    if (loses) note(replaced);
    return inherit(theirs, ours);
  }
  if (gains) note(leftOut);
  return inherit(ours, theirs);
}

/** Gives the game's results on both devices. */
function importRounds(
  { here, backup, changes, replaced, leftOut }: Merger,
  rules: Rules,
  listId: LocalId,
  now: number,
): readonly GameResult[] {
  // A finished round whose result was never written is counted before anything can replace it.
  const [local, other] = [progressOf(here, rules, now), progressOf(backup, rules, now)];
  const results = mergeResults(local.results, other.results);
  if (results.length > 0) changes.set(`${rules.id}.results`, results);
  const itemOf = ({ kind, date }: Round | GameResult): Item => ({
    kind: 'round',
    game: rules.id,
    round: { kind, date },
  });
  const kept = new Map(results.map((result) => [result.id, result]));
  const isDropped = ({ id, won, score }: GameResult): boolean =>
    kept.get(id)?.won !== won || kept.get(id)?.score !== score;
  replaced.push(...local.results.filter(isDropped).map(itemOf));
  leftOut.push(...other.results.filter(isDropped).map(itemOf));

  for (const [name, theirs] of other.rounds) {
    if (local.results.some(({ id }) => id === theirs.id)) continue;
    const ours = local.rounds.get(name);
    const isTaken = !ours || replacesOurs(rules, ours, theirs, kept.has(ours.id));
    if (isTaken) changes.set(name, { ...theirs, list: theirs.list && listId(theirs.list) });
    if (!ours) continue;
    const [stays, goes] = isTaken ? [theirs, ours] : [ours, theirs];
    const isOutgrown =
      goes.id === stays.id ? startsWith(stays.guesses, goes.guesses) : kept.has(goes.id);
    if (isUnderWay(rules, goes) && !isOutgrown) (isTaken ? replaced : leftOut).push(itemOf(goes));
  }
  return results;
}

/** Two different rounds have different words, so neither is further: one under way here stays. */
function replacesOurs(rules: Rules, ours: Round, theirs: Round, hasResult: boolean): boolean {
  if (ours.id === theirs.id)
    return by((round: Round) => [
      Number(rules.status(round) !== 'playing'),
      round.guesses.length,
      round.hints.length,
    ])(theirs, ours);
  if (isUnderWay(rules, ours)) return hasResult;
  if (isUntouched(theirs)) return false;
  return isUntouched(ours) || (theirs.date ?? '') >= (ours.date ?? '');
}

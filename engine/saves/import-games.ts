// Importing games. Of two positions in one, the further stays.

import { isUnderWay, type Rules } from '../guessing/game';
import { GUESSING_GAMES } from '../guessing/registry/games';
import { type GameResult, mergeResults } from '../guessing/results';
import { isUntouched, type Round } from '../guessing/round';
import type { Pass } from '../teaching/practice/pass';
import { ADVENTURE, by, type Course, MATCH, playthroughs, PRACTICE, startsWith } from './further';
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
  for (const { id, ...rivals } of ofLists(KINDS.practice)) {
    const local = (pass: Pass): Pass => ({ ...pass, list: listId(pass.list) });
    const { pass, previous } = rivals.theirs;
    const theirs = { ...rivals.theirs, pass: local(pass), previous: previous && local(previous) };
    keepFurther(merger, PRACTICE, { ...rivals, theirs }, { kind: 'practice', id });
  }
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

/** A position that was imported before replaces nothing, since the player has left it since. */
function keepFurther<T>(
  merger: Merger,
  { isBegun, leadsTo, isFurther, inherit = (kept) => kept }: Course<T>,
  { name, ours, theirs }: Rivals<T>,
  item: Item,
): void {
  const isNew = merger.isNew(name, theirs);
  if (ours === undefined) {
    merger.changes.set(name, theirs);
    if (isBegun(theirs)) merger.added.push(item);
    return;
  }
  const addsTo = (one: T, other: T): boolean => isBegun(one) && !leadsTo(one, other);
  const [gains, loses] = [addsTo(theirs, ours), addsTo(ours, theirs)];
  if (isNew && gains && (!loses || isFurther(theirs, ours))) {
    merger.changes.set(name, inherit(theirs, ours));
    merger.added.push(item);
    if (loses) merger.replaced.push(item);
    return;
  }
  if (isNew) merger.changes.set(name, inherit(ours, theirs));
  if (gains) merger.leftOut.push(item);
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

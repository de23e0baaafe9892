// Changes to the player's lists, each with all that refers to the list.

import { NO_RESULTS, resultsName } from '../teaching/results/saves';
import { isSameSet, withWordSet, wordSetOf } from '../teaching/results/results';
import { followingOwn } from '../teaching/practice/tricky';
import { withoutList } from '../guessing/settings';
import { toRow } from '../lists/entry-row';
import { keepingKeys } from '../lists/twins';
import { nameKey } from '../lists/names';
import { entriesIn, hasWordToPlay, ownEntriesIn, type OwnList } from '../lists/own-lists';
import { uniqueList, completedBy, hasSameWords, isCopy, renamed } from '../lists/copies';
import { GAME_IDS } from '../guessing/registry/games';
import { fail, ok, type Result } from '../result';
import { withKeys } from '../words/entry';
import { withImported } from './imported';
import { type Changes, type Device, KINDS, LIST_KINDS, ownerOf, saveOf, savesOf } from './kinds';

/** Replaces the list of that id, or adds it. One of the same name and words is not added again. */
export function saveList(device: Device, list: OwnList): Changes {
  const lists = saveOf(device, KINDS.lists) ?? [];
  const changes = withoutDraft(device, list.id);
  const old = lists.find(({ id }) => id === list.id);
  if (old) {
    const rows = keepingKeys(ownEntriesIn(old), ownEntriesIn(list), list.language).map(toRow);
    rememberWords(device, old, { ...list, rows }, changes);
    const { name, earlierNames } = old;
    const edited = renamed(
      { ...list, rows, name, ...(earlierNames && { earlierNames }) },
      list.name,
    );
    return changes.set(KINDS.lists.name, replaced(lists, edited));
  }
  const here = lists.find((other) => other.name === list.name && hasSameWords(other, list));
  return changes.set(
    KINDS.lists.name,
    here ? replaced(lists, completedBy(here, list)) : [...lists, uniqueList(lists, list)],
  );
}

/**
 * Saves all that a draft has become, or gives the list that has one of the names. An edit keeps
 * what the editor doesn't show, and may keep a name that an earlier release let two lists share.
 */
export function saveDraft(
  device: Device,
  draftId: string,
  made: readonly OwnList[],
): Result<Changes, OwnList> {
  const changes = withoutDraft(device, draftId);
  for (const list of made) {
    const now = new Map([...device, ...changes]);
    const lists = saveOf(now, KINDS.lists) ?? [];
    const { name, task, isPutAway, isReceived } = lists.find(({ id }) => id === list.id) ?? {};
    const key = nameKey(list.name);
    const holder = lists.find((other) => nameKey(other.name) === key);
    if (holder && (name === undefined || nameKey(name) !== key)) return fail(holder);
    const kept = {
      ...list,
      ...(task && { task }),
      ...(isPutAway && { isPutAway }),
      ...(isReceived && { isReceived }),
    };
    for (const change of saveList(now, kept)) changes.set(...change);
  }
  return ok(changes);
}

/** Puts lists away or brings them back. One that is put away is no longer chosen anywhere. */
export function shelveLists(device: Device, ids: ReadonlySet<string>, isPutAway: boolean): Changes {
  const lists = saveOf(device, KINDS.lists)?.map((list) => {
    if (!ids.has(list.id)) return list;
    return isPutAway ? { ...list, isPutAway } : inUse(list);
  });
  const changes: Changes = new Map([[KINDS.lists.name, lists]]);
  if (!isPutAway) return changes;
  for (const kind of [KINDS.settings, KINDS.practiceSettings]) {
    for (const [name, { list, ...rest }] of savesOf<{ list?: string | undefined }>(device, kind))
      if (list && ids.has(list)) changes.set(name, rest);
  }
  return changes;
}

function inUse(list: OwnList): OwnList {
  const { isPutAway, ...rest } = list;
  return isPutAway ? rest : list;
}

function replaced(lists: readonly OwnList[], list: OwnList): OwnList[] {
  return lists.map((other) => (other.id === list.id ? list : other));
}

/** Pupils may hold the list as it was, and their hand-ins are still for this one. */
function rememberWords(device: Device, old: OwnList, edited: OwnList, changes: Changes): void {
  const setOf = (list: OwnList): string[] => wordSetOf(withKeys(entriesIn(list), list.language));
  const [name, before] = [resultsName(old.id), setOf(old)];
  if (isSameSet(before, setOf(edited))) return;
  const results = saveOf(device, KINDS.classResults, name) ?? NO_RESULTS;
  const remembered = withWordSet(results, before);
  if (remembered !== results) changes.set(name, remembered);
}

/**
 * Chooses a list for every activity that it suits. One that came by link is added first, unless a
 * copy is here, which is then brought back if it was put away.
 */
export function playList(device: Device, list: OwnList): Changes {
  const lists = saveOf(device, KINDS.lists) ?? [];
  const here = lists.find(({ id }) => id === list.id) ?? lists.find((other) => isCopy(other, list));
  const chosen = here ?? uniqueList(lists, list);
  const changes: Changes = new Map();
  if (!here) changes.set(KINDS.lists.name, [...lists, chosen]);
  // The newest link says how the list is to be practised.
  else if (here.id !== list.id || here.isPutAway) {
    const completed = { ...completedBy(inUse(here), list), task: list.task };
    changes.set(KINDS.lists.name, replaced(lists, completed));
  }
  const games = hasWordToPlay(chosen) ? GAME_IDS : [];
  for (const name of games.map((game) => `${game}.settings`)) {
    changes.set(name, { ...saveOf(device, KINDS.settings, name), list: chosen.id });
  }
  const practice = saveOf(device, KINDS.practiceSettings);
  return changes.set(KINDS.practiceSettings.name, { ...practice, list: chosen.id });
}

/** A round outlives its list, since it holds its own word. */
export function deleteList(device: Device, id: string): Changes {
  const changes = withoutDraft(device, id);
  changes.set(
    KINDS.lists.name,
    saveOf(device, KINDS.lists)?.filter((list) => list.id !== id),
  );
  changes.set(resultsName(id), undefined);
  for (const kind of LIST_KINDS) {
    for (const [name] of savesOf(device, kind)) {
      if (ownerOf(name, kind) === id) changes.set(name, undefined);
    }
  }
  // Its tricky words stay, as the list last had them.
  const tricky = saveOf(device, KINDS.tricky);
  if (tricky)
    changes.set(KINDS.tricky.name, followingOwn(tricky, saveOf(device, KINDS.lists) ?? []));
  const { list: practised, ...practice } = saveOf(device, KINDS.practiceSettings) ?? {};
  if (practised === id) changes.set(KINDS.practiceSettings.name, practice);
  for (const [name, settings] of savesOf(device, KINDS.settings))
    changes.set(name, withoutList(settings, id));
  for (const [name, round] of savesOf(device, KINDS.round)) {
    if (round.list === id) changes.set(name, { ...round, list: null });
  }
  return withImported(device, changes);
}

export function withoutDraft(device: Device, id: string): Changes {
  const drafts = Object.entries(saveOf(device, KINDS.drafts) ?? {});
  const others = drafts.filter(([owner]) => owner !== id);
  if (others.length === drafts.length) return new Map();
  return new Map([[KINDS.drafts.name, others.length > 0 ? Object.fromEntries(others) : undefined]]);
}

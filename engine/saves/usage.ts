// What takes the space, in parts that a player can clear one by one.

import { resultsName } from '../teaching/results/saves';
import { ownerOfList } from '../teaching/classes/saves';
import { GAME_IDS } from '../guessing/registry/games';
import { OWN_PREFIX } from '../site';
import { withImported } from './imported';
import {
  type Changes,
  type Device,
  kindOf,
  KINDS,
  LIST_KINDS,
  ownerOf,
  saveOf,
  savesOf,
} from './kinds';
import { deleteList } from './lists';
import { groupsOfClass } from './memberships';
import { removeStory } from './stories';

export interface Part {
  /** Leftovers are saves that were set aside, or whose list or story has gone. */
  readonly kind: 'list' | 'hand-ins' | 'class' | 'story' | 'game' | 'practice' | 'leftovers';
  readonly id: string;
  /** In characters, which is how browsers count. */
  readonly size: number;
  /** The saves that belong to it alone. */
  readonly names: readonly string[];
}

/** Largest first. `sizes` has every stored name, those that can't be read too. */
export function usageOf(device: Device, sizes: ReadonlyMap<string, number>): Part[] {
  const parts = new Map<string, Part>();
  const add = (kind: Part['kind'], id: string, size: number, names: string[] = []): void => {
    const part = parts.get(kind + id) ?? { kind, id, size: 0, names: [] };
    parts.set(kind + id, { kind, id, size: part.size + size, names: [...part.names, ...names] });
  };
  for (const list of saveOf(device, KINDS.lists) ?? [])
    add('list', list.id, JSON.stringify(list).length);
  for (const story of saveOf(device, KINDS.stories) ?? [])
    add('story', story.id, JSON.stringify(story).length);

  const classResults = new Map(savesOf(device, KINDS.classResults));
  for (const [name, size] of sizes) {
    const kind = device.has(name) ? kindOf(name) : undefined;
    const owner = kind ? ownerOf(name, kind) : '';
    const game = GAME_IDS.find((id) => name.startsWith(`${id}.`));
    const isOwn = owner.startsWith(OWN_PREFIX) && !ownerOfList(owner);
    if (classResults.get(name)?.handIns.length) add('hand-ins', owner, size, [name]);
    else if (kind === KINDS.taughtClass)
      add('class', owner, size, [name, ...groupsOfClass(device, 'teacher', owner)]);
    else if (classResults.has(name) && parts.has(`list${owner}`)) add('list', owner, size, [name]);
    else if (kind && LIST_KINDS.includes(kind) && parts.has(`list${owner}`))
      add('list', owner, size, [name]);
    else if (kind === KINDS.session && (!isOwn || parts.has(`story${owner}`)))
      add('story', owner, size, [name]);
    else if (!kind || isOwn) add('leftovers', '', size, [name]);
    else if (kind === KINDS.dailyAdventure || kind === KINDS.adventureResults)
      add('game', 'adventure', size, [name]);
    else if (kind === KINDS.match) add('game', 'twogg', size, [name]);
    else if (kind === KINDS.practice || kind === KINDS.tricky) add('practice', '', size, [name]);
    else if (game && kind !== KINDS.settings) add('game', game, size, [name]);
  }
  return [...parts.values()].sort((a, b) => b.size - a.size);
}

export function clearPart(device: Device, { kind, id, names }: Part): Changes {
  if (kind === 'list') return deleteList(device, id);
  const results = kind === 'hand-ins' && saveOf(device, KINDS.classResults, resultsName(id));
  if (results) return new Map([[resultsName(id), { ...results, handIns: [] }]]);
  if (kind === 'story') return removeStory(device, id);
  return withImported(device, new Map(names.map((name) => [name, undefined])));
}

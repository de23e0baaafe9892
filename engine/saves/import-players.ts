// Importing a backup of any number of players. Each one's saves go to the same person here.

import { nameKey } from '../lists/names';
import { folderOf, foldersIn, type Identity, keyOf, PLAYER, type Player } from '../players/folders';
import { type Import, importBackup } from './import';
import { type Changes, type Device, KINDS, savesOf } from './kinds';
import {
  addPlayer,
  type AllSaves,
  deviceOf,
  inFolder,
  playersIn,
  playingIn,
  withChanges,
} from './players';

export interface PlayerImport extends Import {
  readonly folder: string;
  /** What the backup has of this player, and what they had here before. */
  readonly backup: Device;
  readonly before: Device;
}

interface Setting {
  readonly now: number;
  readonly newId: () => string;
  /** Brings one player's saves up to date. */
  readonly migrate: (backup: Device) => Device;
}

/** It is from a device that one person used, so it goes to whoever is playing. */
export function isAnonymous(file: AllSaves): boolean {
  const [folder = '', ...others] = foldersIn(file.keys());
  return others.length === 0 && !file.has(keyOf(folder, PLAYER));
}

export function hasPersonalSaves(file: AllSaves): boolean {
  return [...file.keys()].some((key) => folderOf(key) !== undefined);
}

export function importPlayers(
  here: AllSaves,
  file: AllSaves,
  { now, newId, migrate }: Setting,
): { changes: Changes; imports: PlayerImport[] } {
  const changes: Changes = new Map();
  const imports: PlayerImport[] = [];
  const note = (more: Changes): void => more.forEach((value, key) => changes.set(key, value));
  for (const theirFolder of foldersIn(file.keys())) {
    const all = withChanges(here, changes);
    const backup = migrate(deviceOf(file, theirFolder));
    const identity = (backup.get(PLAYER) as Identity | undefined) ?? { id: newId(), name: '' };
    const free = playersIn(all).filter(
      ({ folder }) => !imports.some((one) => one.folder === folder),
    );
    const known = isAnonymous(file) ? playingIn(all) : samePerson(all, free, identity, backup);
    const { folder, changes: added } =
      known === undefined
        ? addPlayer(all, identity, newId())
        : { folder: known, changes: new Map<string, unknown>() };
    const before = deviceOf(all, folder);
    const merged = importBackup(before, backup, now);
    note(added);
    note(inFolder(folder, merged.changes));
    imports.push({ ...merged, folder, backup, before });
  }
  return { changes, imports };
}

/** The same pupil of a class, the same player, or else a namesake, unless both are pupils. */
function samePerson(
  all: AllSaves,
  players: readonly Player[],
  { id, name }: Identity,
  backup: Device,
): string | undefined {
  const seatsIn = (device: Device): string[] =>
    savesOf(device, KINDS.seat).map(([save, { pupil }]) => `${save} ${pupil}`);
  const theirs = seatsIn(backup);
  const seatsOf = ({ folder }: Player): string[] => seatsIn(deviceOf(all, folder));
  const isNamesake = (player: Player): boolean =>
    !!name &&
    nameKey(player.name ?? '') === nameKey(name) &&
    !(theirs.length && seatsOf(player).length);
  const found =
    players.find((player) => seatsOf(player).some((seat) => theirs.includes(seat))) ??
    players.find((player) => player.id === id) ??
    players.find(isNamesake);
  return found?.folder;
}

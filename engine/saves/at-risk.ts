// What would be missed if the browser deleted its saves, and has no backup.

import { FIRST_STORY, TURNS_WORTH_KEEPING } from '../site';
import { holds } from '../teaching/practice/saves';
import { adventureResults } from './daily-adventures';
import { fingerprintOf } from './fingerprints';
import { type Changes, type Device, KINDS, saveOf, savesOf } from './kinds';

/** Each gives its things by what they are on any device, and how many are worth a warning. */
const STAKES = {
  lists: {
    fewest: 1,
    of: (device) => (saveOf(device, KINDS.lists) ?? []).map(({ rows }) => rows),
  },
  stories: {
    fewest: 1,
    of: (device) => (saveOf(device, KINDS.stories) ?? []).map(({ yaml }) => yaml),
  },
  handIns: {
    fewest: 1,
    of: (device) =>
      savesOf(device, KINDS.classResults).flatMap(([, { handIns }]) =>
        handIns.map(({ pass, mended }) => [pass, mended.length]),
      ),
  },
  classes: {
    fewest: 1,
    of: (device) =>
      savesOf(device, KINDS.taughtClass).map(([, { id, pupils, assignments, sheets }]) => [
        id,
        [...pupils, ...assignments].map(({ at }) => at),
        Object.values(sheets).map(({ count }) => count),
      ]),
  },
  results: {
    fewest: 5,
    of: (device) => [
      ...savesOf(device, KINDS.results).flatMap(([name, all]) => all.map(({ id }) => [name, id])),
      ...adventureResults(device).map(({ date }) => [KINDS.adventureResults.name, date]),
    ],
  },
  adventures: {
    fewest: 1,
    of: (device) =>
      savesOf(device, KINDS.session).flatMap(([, { story, seed, state }]) => {
        const stage = Math.floor(state.turns / TURNS_WORTH_KEEPING);
        // The tutorial is soon played again, and a warning at its win would only alarm.
        return stage > 0 && story !== FIRST_STORY ? [[seed, stage]] : [];
      }),
  },
  missedWords: {
    fewest: 10,
    of: (device) =>
      (saveOf(device, KINDS.tricky) ?? []).flatMap((word) => (holds(word) ? [] : word.key)),
  },
} satisfies Record<string, { fewest: number; of: (device: Device) => unknown[] }>;

export type Stake = keyof typeof STAKES;

const ALL = Object.keys(STAKES) as Stake[];

export function atRisk(device: Device): { stake: Stake; count: number }[] {
  const backedUp = saveOf(device, KINDS.backedUp);
  return ALL.flatMap((stake) => {
    const safe = new Set(backedUp?.[stake]);
    const count = fingerprintsOf(device, stake).filter((thing) => !safe.has(thing)).length;
    return count >= STAKES[stake].fewest ? { stake, count } : [];
  });
}

/** Notes that what the device shares with this backup, just made or imported, is safe. */
export function noteBackup(device: Device, backup: Device): Changes {
  const before = saveOf(device, KINDS.backedUp);
  const notes = ALL.map((stake) => {
    const safe = new Set([...(before?.[stake] ?? []), ...fingerprintsOf(backup, stake)]);
    return [stake, fingerprintsOf(device, stake).filter((thing) => safe.has(thing))];
  });
  return new Map([[KINDS.backedUp.name, Object.fromEntries(notes)]]);
}

function fingerprintsOf(device: Device, stake: Stake): string[] {
  return STAKES[stake].of(device).map(fingerprintOf);
}

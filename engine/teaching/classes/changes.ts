// A class is copied by link and by backup, and may be changed on two devices. Of each pupil and each
// assignment the later change holds, so copies can be merged in any order, and any number of times.

import { seededRandom } from '../../random';
import type { SchoolClass } from './saves';

interface Changed {
  readonly id: string;
  readonly at: number;
}

/** When a change counts as made. It beats all that are known, even where a clock is behind. */
export function timeOfChange({ at, pupils, assignments }: SchoolClass, now: number): number {
  const latest = [...pupils, ...assignments].reduce((last, part) => Math.max(last, part.at), at);
  return Math.max(Math.floor(now / 1000), latest + 1);
}

/** The same on any device, so that a change made on two of them is one change. */
export function idFrom(seed: string, length: number): string {
  const random = seededRandom(seed);
  return Array.from({ length }, () => Math.floor(random() * 36).toString(36)).join('');
}

export function renameClass<T extends SchoolClass>(school: T, name: string, now: number): T {
  return { ...school, name, at: timeOfChange(school, now) };
}

export function mergeClasses<T extends SchoolClass>(ours: T, theirs: SchoolClass): T {
  const titleOf = ({ id, name, at }: SchoolClass): Changed & { name: string } => ({ id, name, at });
  return {
    ...ours,
    ...laterOf(titleOf(ours), titleOf(theirs)),
    pupils: withParts(ours.pupils, theirs.pupils),
    assignments: withParts(ours.assignments, theirs.assignments),
  };
}

/** Each new part is added, or takes the place of an earlier one with its id. */
export function withParts<T extends Changed>(parts: readonly T[], added: readonly T[]): T[] {
  const byId = new Map(parts.map((part) => [part.id, part]));
  for (const part of added) byId.set(part.id, laterOf(byId.get(part.id) ?? part, part));
  return [...byId.values()];
}

/** Two changes in one second are told apart by their text, which every device does alike. */
export function laterOf<T extends Changed>(one: T, other: T): T {
  if (one.at !== other.at) return one.at > other.at ? one : other;
  return JSON.stringify(one) >= JSON.stringify(other) ? one : other;
}

// Who is in a class, and in which group.

import { nameKey } from '../../lists/names';
import { once } from '../../once';
import { fail, ok, type Result } from '../../result';
import { tidyPupilName } from '../results/typed';
import { idFrom, timeOfChange, withParts } from './changes';
import type { Pupil, SchoolClass, TaughtClass } from './saves';

export const MAX_PUPILS = 200;
export const MAX_GROUPS = 8;
const ID_LENGTH = 4;

export type Newcomer = Pick<Pupil, 'name' | 'group'>;

export type RegisterFault =
  | {
      readonly code:
        'nobody' | 'too-many-pupils' | 'too-many-groups' | 'unclear-columns' | 'unclear-headings';
    }
  | { readonly code: 'same-name' | 'long-name'; readonly name: string };

/** By name. */
export function pupilsOf({ pupils }: SchoolClass): Pupil[] {
  return pupils.filter(({ isRemoved }) => !isRemoved).sort((a, b) => byName(a.name, b.name));
}

export function pupilOf(school: SchoolClass, id: string | undefined): Pupil | undefined {
  return school.pupils.find((pupil) => pupil.id === id && !pupil.isRemoved);
}

export function groupsOf(school: SchoolClass): string[] {
  const groups = school.pupils.flatMap(({ group }) => group || []);
  return [...new Set(groups)].sort(byName);
}

/** What a newcomer gets, unless it is taken. Links rely on it, so it must not change. */
export function usualIdOf(name: string): string {
  return idFrom(nameKey(name), ID_LENGTH);
}

export function makeClass(
  { id, name }: Pick<SchoolClass, 'id' | 'name'>,
  newcomers: readonly Newcomer[],
  now: number,
): Result<TaughtClass, RegisterFault> {
  const at = Math.floor(now / 1000);
  const empty = {
    id,
    name,
    at,
    pupils: [],
    assignments: [],
    sheets: {},
    removed: [],
    receipts: [],
  };
  return addPupils<TaughtClass>(empty, newcomers, now);
}

export function addPupils<T extends SchoolClass>(
  school: T,
  newcomers: readonly Newcomer[],
  now: number,
): Result<T, RegisterFault> {
  if (newcomers.length === 0) return fail({ code: 'nobody' });
  if (pupilsOf(school).length + newcomers.length > MAX_PUPILS)
    return fail({ code: 'too-many-pupils' });
  const taken = new Set(school.pupils.map(({ id }) => id));
  const added = newcomers.map((newcomer) => {
    let id = usualIdOf(newcomer.name);
    for (let tries = 1; taken.has(id); tries++) id = idFrom(`${newcomer.name} ${tries}`, ID_LENGTH);
    taken.add(id);
    return { id, ...newcomer };
  });
  return withPupils(school, added, now);
}

/** Renames a pupil or moves them to another group. Their results stay theirs. */
export function editPupil<T extends SchoolClass>(
  school: T,
  id: string,
  edit: Newcomer,
  now: number,
): Result<T, RegisterFault> {
  return pupilOf(school, id) ? withPupils(school, [{ id, ...edit }], now) : ok(school);
}

export function withoutPupil<T extends SchoolClass>(school: T, id: string, now: number): T {
  const gone = { id, name: '', group: '', at: timeOfChange(school, now), isRemoved: true };
  return { ...school, pupils: withParts(school.pupils, [gone]) };
}

function withPupils<T extends SchoolClass>(
  school: T,
  changed: readonly (Newcomer & Pick<Pupil, 'id'>)[],
  now: number,
): Result<T, RegisterFault> {
  const at = timeOfChange(school, now);
  const others = pupilsOf(school).filter(({ id }) => !changed.some((one) => one.id === id));
  const names = new Set(others.map(({ name }) => nameKey(name)));
  // `red` joins the group `Red`.
  const groups = new Map(groupsOf(school).map((group) => [nameKey(group), group]));
  const pupils: Pupil[] = [];
  for (const { id, ...typed } of changed) {
    const [name, group] = [tidyPupilName(typed.name), tidyPupilName(typed.group)];
    if (!name) return fail({ code: 'nobody' });
    if (names.has(nameKey(name))) return fail({ code: 'same-name', name });
    names.add(nameKey(name));
    if (!groups.has(nameKey(group))) groups.set(nameKey(group), group);
    pupils.push({ id, name, group: groups.get(nameKey(group)) ?? group, at });
  }
  const after = { ...school, pupils: withParts(school.pupils, pupils) };
  return groupsOf(after).length > MAX_GROUPS ? fail({ code: 'too-many-groups' }) : ok(after);
}

function byName(one: string, other: string): number {
  return collator().compare(one, other);
}

const collator = once(() => new Intl.Collator(undefined, { numeric: true }));

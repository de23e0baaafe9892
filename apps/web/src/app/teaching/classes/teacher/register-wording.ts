import { nameKey } from '@engine/lists/names';
import type { SchoolClass } from '@engine/teaching/classes/saves';
import { MAX_GROUPS, MAX_PUPILS, type RegisterFault } from '@engine/teaching/classes/register';
import { MAX_PUPIL_NAME_LENGTH } from '@engine/teaching/results/typed';

export function describeRegisterFault(fault: RegisterFault): string {
  switch (fault.code) {
    case 'nobody':
      return $localize`Type a pupil’s name first.`;
    case 'same-name':
      return $localize`Two pupils would be called “${fault.name}:name:”. Add an initial to one, so that they know which is theirs.`;
    case 'long-name':
      return $localize`“${fault.name}:name:…” is longer than a name’s ${MAX_PUPIL_NAME_LENGTH}:count: characters. Put each name on a line of its own.`;
    case 'too-many-pupils':
      return $localize`A class can have up to ${MAX_PUPILS}:count: pupils.`;
    case 'too-many-groups':
      return $localize`A class can have up to ${MAX_GROUPS}:count: groups.`;
    case 'unclear-headings':
      return $localize`Are the lines after the empty ones groups or pupils? Put a colon after each group’s name, as in “Red:”, or take the empty lines out.`;
    case 'unclear-columns':
      return $localize`The second name on each line could be a surname, a group or another pupil. Put one name on each line, and a group above its pupils, as in “Red:”.`;
  }
}

type Named = Pick<SchoolClass, 'id' | 'name'>;

/** Empty if the class can have this name. */
export function describeNameFault({ id, name }: Named, classes: readonly Named[]): string {
  if (!name) return $localize`Give the class a name.`;
  const isTaken = classes.some((other) => other.id !== id && nameKey(other.name) === nameKey(name));
  return isTaken
    ? $localize`You already have a class called “${name}:name:”. Choose another name.`
    : '';
}

import { listed } from '../../phrases';
import { nearestName } from '../../spelling';

export interface Fault {
  readonly line: number;
  readonly message: string;
}

/** The keys that lead to a place in a story file. */
export type Path = readonly PropertyKey[];

/** A fault whose line has yet to be looked up. */
export interface PathFault {
  readonly path: Path;
  readonly message: string;
}

export const MAX_FAULTS = 50;
export const MAX_STORY_BYTES = 1024 * 1024;
export const TOO_LARGE = 'A story file can be 1 MB at most.';

const MAX_LISTED = 16;

/** The nearest right name, or all of them if none is near and they are few. */
export function suggest(wrong: string, names: readonly string[]): string {
  const near = nearestName(wrong, names);
  if (near) return ` Did you mean "${near}"?`;
  return names.length > 0 && names.length <= MAX_LISTED ? ` Use ${listed(names, 'or')}.` : '';
}

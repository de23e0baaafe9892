import { listed } from '../../phrases';
import { nearestName } from '../../spelling';

const MAX_LISTED = 16;

/** The nearest right name, or all of them if none is near and they are few. */
export function suggest(wrong: string, names: readonly string[]): string {
  const near = nearestName(wrong, names);
  if (near) return ` Did you mean "${near}"?`;
  return names.length > 0 && names.length <= MAX_LISTED ? ` Use ${listed(names, 'or')}.` : '';
}

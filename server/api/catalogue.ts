import { listed } from '@engine/phrases';
import { nearestName } from '@engine/spelling';
import { Problem, quoted } from '../middleware/problem';

/** Makes a function that finds what was prepared for an id, or throws a 404 with the known ids. */
export function catalogue<Item extends { readonly id: string }, Prepared>(
  noun: string,
  items: readonly Item[],
  prepare: (item: Item) => Prepared,
): (id: string) => Prepared {
  const byId = new Map(items.map((item) => [item.id, prepare(item)]));
  return (id) => {
    const found = byId.get(id);
    if (found !== undefined) return found;
    const nearest = nearestName(id, byId.keys());
    const suggestion = nearest ? `: did you mean ${nearest}?` : '.';
    const known = listed([...byId.keys()]) || 'none';
    throw new Problem(
      404,
      `There is no ${noun} ${quoted(id)}${suggestion} This server has ${known}.`,
    );
  };
}

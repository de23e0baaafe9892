import { listed } from '@engine/phrases';
import { Problem, quoted, suggestion } from '../middleware/problem';
import type { LazyList, ServedList } from './served-list';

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
    const unknown = `There is no ${noun} ${quoted(id)}${suggestion(id, byId.keys())}`;
    const known = listed([...byId.keys()]) || 'none';
    throw new Problem(404, `${unknown} This server has ${known}.`);
  };
}

/** Finds a list by its id. With no id it gives the first, which is the default. */
export function listCatalogue(lists: readonly LazyList[]): (id?: string) => ServedList {
  const listOf = catalogue('list', lists, ({ served }) => served);
  return (id = lists[0]?.id ?? '') => listOf(id)();
}

import { unknownId } from '@engine/queries/refusal';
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
    throw unknownId(noun, id, [...byId.keys()]);
  };
}

/** Finds a list by its id. With no id it gives the first, which is the default. */
export function listCatalogue(lists: readonly LazyList[]): (id?: string) => ServedList {
  const listOf = catalogue('list', lists, ({ served }) => served);
  return (id = lists[0]?.id ?? '') => listOf(id)();
}

export const NO_SUCH_LIST = {
  when: 'There is no such list',
  example:
    "There is no list 'frensh': did you mean french? Choose english, spanish, french or german.",
};

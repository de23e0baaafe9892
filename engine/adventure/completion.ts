import type { View } from './view';

const MAX_COMPLETIONS = 4;

export interface Completion {
  readonly name: string;
  /** The whole line, with the name finished. */
  readonly line: string;
}

/** The names in view that the end of a line could be the start of. The first word is a verb. */
export function completionsOf(view: View, typed: string): Completion[] {
  const wordStarts = [...typed.matchAll(/\s(?=\S)/g)].map(({ index }) => index + 1);
  const rooms = view.exits.flatMap(({ leadsTo }) => leadsTo ?? []);
  const names = [...view.here, ...view.carried].map(({ name }) => name).concat(rooms);
  return [...new Set(names)]
    .flatMap((name) => {
      const lower = name.toLowerCase();
      const start = wordStarts.find((at) =>
        ` ${lower}`.includes(` ${typed.slice(at).toLowerCase()}`),
      );
      const isTyped = typed.toLowerCase().endsWith(lower);
      return start === undefined || isTyped ? [] : { name, line: typed.slice(0, start) + lower };
    })
    .slice(0, MAX_COMPLETIONS);
}

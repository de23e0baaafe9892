import { stringify } from 'yaml';

const COLUMNS = 10;

/** A name that the parser takes for no word of its own. */
function nameOf(number: number): string {
  return `zq${[...String(number)].map((digit) => 'bcdfghjklm'[Number(digit)]).join('')}`;
}

/**
 * A grid of rooms with so many puzzles, of five kinds, that can be solved in any order. The last
 * door needs them all. With `isTangled`, a use forbids each one's flag, so no order is left out.
 */
export function independentPuzzles(count: number, { isTangled = false } = {}): string {
  const size = Math.ceil(count / 2 / COLUMNS) * COLUMNS;
  const roomOf = (place: number): string => `r${place % size}`;
  const flags = Array.from({ length: count }, (_, at) => `f${at}`);
  const rooms = Array.from({ length: size }, (_, at) => {
    const exits = {
      north: at >= COLUMNS ? roomOf(at - COLUMNS) : undefined,
      south: at + COLUMNS < size ? roomOf(at + COLUMNS) : undefined,
      west: at % COLUMNS > 0 ? roomOf(at - 1) : undefined,
      east: at % COLUMNS < COLUMNS - 1 ? roomOf(at + 1) : undefined,
      ...(at === 0 && { north: { to: 'vault', if: flags, refusal: 'Shut.' } }),
    };
    return [roomOf(at), { name: `Room ${at}`, description: 'A room.', exits }] as const;
  });
  const things = flags.flatMap((sets, at): [string, object][] => {
    const [tool, target, box] = ['t', 'x', 'p'].map((letter) => nameOf(at) + letter) as [
      string,
      string,
      string,
    ];
    const [here, there] = [roomOf(at * 7), roomOf(at * 13 + 3)];
    const fixed = { in: there, kind: 'fixed', description: 'Stuck fast.' };
    const use = { on: target, sets, text: 'Click.' };
    const key = (more: object, room?: string): [string, object] => [
      tool,
      { in: room, description: 'Handy.', uses: [{ ...use, ...more }] },
    ];
    const threat = { appears: 'Look out.', warnings: ['Go.', 'Go now.'], onPassing: 'eaten' };
    const container = { opens: 'It opens.', holds: tool };
    const kinds: [string, object][][] = [
      [key({}, here), [target, fixed]],
      [key({ spends: tool }, here), [target, fixed]],
      [[target, { ...fixed, uses: [{ sets, text: 'Clunk.' }] }]],
      [key({ spends: [tool, target] }, here), [target, { ...fixed, threat }]],
      [key({}), [target, fixed], [box, { ...fixed, in: here, container }]],
    ];
    return kinds[at % kinds.length] ?? [];
  });
  const curses = flags.map((unless) => ({ unless, ends: 'eaten', text: 'Too soon.' }));
  const uses = [...(isTangled ? curses : []), { ends: 'won', text: 'Yours.' }];
  return stringify(
    {
      version: 3,
      title: `${count} Puzzles`,
      summary: 'Puzzles in any order.',
      intro: 'Go.',
      start: 'r0',
      rooms: {
        ...Object.fromEntries(rooms),
        vault: { name: 'Vault', description: 'At last.', exits: { south: 'r0' } },
      },
      things: { ...Object.fromEntries(things), crown: { in: 'vault', description: 'Gold.', uses } },
      endings: { won: { outcome: 'won', text: 'Done.' }, eaten: { outcome: 'lost', text: 'Oh.' } },
    },
    { aliasDuplicateObjects: false },
  );
}

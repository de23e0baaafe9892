// Lays a day's rooms out on the grid, and hides its things. It draws layouts at random until one
// has a good shape. Nothing is ever put beyond the puzzle that needs it, so each can be won.

import { type Random, randomItem, sample } from '../../random';
import { beside, type Cell } from '../world/map';
import { type Direction, DIRECTIONS } from '../world/story';
import type { Cast } from './cast';
import type { Piece, PieceThing, Puzzle } from './pieces';

/** The rooms form a tree, with the start at its root. */
export interface Link {
  readonly from: string;
  readonly way: Direction;
  readonly to: string;
  readonly barredBy?: Puzzle;
}

export interface Layout {
  readonly links: readonly Link[];
  /** For each thing that is not in its own piece's room: a room's id, or the keeper that has it. */
  readonly places: ReadonlyMap<string, string | Puzzle>;
}

/** Only a setting that breaks the rules for its pieces comes near this. */
const MAX_TRIES = 20_000;
/** A wider map would have to be scrolled on a phone. */
const MAX_COLUMNS = 4;
/** Steps from the start. Any farther, and fetching a thing becomes a trudge. */
const MAX_DEPTH = 5;
/** How much likelier a new room is to go behind a puzzle that bars nothing yet. */
const PULL = 4;

export function layOut(cast: Cast, random: Random): Layout {
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const links = growMap(cast, random);
    const places = links && hideThings(cast, links, random);
    if (places && isWellShaped(cast, { links, places })) return { links, places };
  }
  throw new Error(`“${cast.goal.title}” can’t be laid out with these puzzles.`);
}

function growMap({ start, goal, puzzles, plainRooms }: Cast, random: Random): Link[] | undefined {
  const others = [...puzzles.map((puzzle) => puzzle.in), ...plainRooms];
  const idle = new Map(puzzles.filter(({ kind }) => kind !== 'keeper').map((one) => [one.in, one]));
  const cells = new Map<string, Cell>([[start, { column: 0, row: 0 }]]);
  const isFree = ({ column, row }: Cell): boolean =>
    ![...cells.values()].some((cell) => cell.column === column && cell.row === row);
  const depths = new Map([[start, 0]]);
  const links: Link[] = [];
  let open = [start];
  for (const to of [...sample(others, others.length, random), goal.in]) {
    const waiting = open.filter((room) => idle.has(room));
    const pulling = Array.from({ length: PULL }, () => waiting).flat();
    const from = randomItem(to === goal.in ? waiting : [...open, ...pulling], random);
    const cell = cells.get(from ?? '');
    if (!from || !cell) return undefined;
    const free = DIRECTIONS.filter((way) => isFree(beside(cell, way)));
    const way = randomItem(free, random);
    if (!way) return undefined;
    const barredBy = idle.get(from);
    links.push({ from, way, to, barredBy });
    cells.set(to, beside(cell, way));
    depths.set(to, (depths.get(from) ?? 0) + 1);
    idle.delete(from);
    // Nobody should have to pass through a threat's room to get anywhere but past it.
    open = [...open.filter((room) => room !== from || barredBy?.kind !== 'threat'), to];
  }
  const columns = new Set([...cells.values()].map(({ column }) => column));
  const isCompact = columns.size <= MAX_COLUMNS && Math.max(...depths.values()) <= MAX_DEPTH;
  return idle.size === 0 && isCompact ? links : undefined;
}

/** Solves the puzzles in some order, and puts the things of each within reach just before. */
function hideThings(
  cast: Cast,
  links: readonly Link[],
  random: Random,
): Layout['places'] | undefined {
  const places = new Map<string, string | Puzzle>();
  const solved: Puzzle[] = [];
  const unsafe = cast.puzzles.filter(({ kind }) => kind === 'threat').map((puzzle) => puzzle.in);
  const loadOf = (place: string | Puzzle): number =>
    [...places.values()].filter((one) => one === place).length;
  // A blind alley is the first to be given something, so that it is worth the walk.
  const rankOf = (room: string): number =>
    loadOf(room) - (links.some(({ from }) => from === room) ? 0 : 0.5);

  const hide = (piece: Piece, things: Record<string, PieceThing> = {}): void => {
    const rooms = reached(cast, links, solved).filter(
      (room) => ![piece.in, cast.goal.in, ...unsafe].includes(room),
    );
    for (const id of scattered(things)) {
      const isPrize =
        things === piece.things && !('lock' in piece) && things[id]?.in === 'anywhere';
      const keeper = solved.find((one) => isPrize && one.kind === 'keeper' && loadOf(one) === 0);
      const least = Math.min(...rooms.map(rankOf));
      const emptiest = rooms.filter((room) => rankOf(room) === least);
      places.set(id, keeper ?? randomItem(emptiest, random) ?? cast.start);
    }
  };

  while (solved.length < cast.puzzles.length) {
    const rooms = reached(cast, links, solved);
    const next = randomItem(
      cast.puzzles.filter((puzzle) => !solved.includes(puzzle) && rooms.includes(puzzle.in)),
      random,
    );
    if (!next) return undefined;
    hide(next, next.things);
    hide(next, next.decoys);
    solved.push(next);
  }
  hide(cast.goal, cast.goal.things);
  return places;
}

/** Every puzzle is needed, two can be done in either order, and no alley is empty. */
function isWellShaped(cast: Cast, layout: Layout): boolean {
  const { links, places } = layout;
  const busy = [...places.values(), ...[cast.goal, ...cast.puzzles].map((piece) => piece.in)];
  if (!links.every(({ to }) => busy.includes(to) || links.some(({ from }) => from === to)))
    return false;
  // A lock can be opened without its clues, by a lucky player and by the search for par.
  const vital = (piece: Piece): string[] => ('lock' in piece ? [] : scattered(piece.things));
  const isNeeded = (one: Puzzle): boolean =>
    !doneWithout(one, cast, layout, vital).includes(cast.goal);
  if (!cast.puzzles.every(isNeeded)) return false;
  const isFreeOf = (one: Puzzle, other: Puzzle): boolean =>
    doneWithout(other, cast, layout, ({ things }) => scattered(things)).includes(one);
  return cast.puzzles.some((one) =>
    cast.puzzles.some((other) => isFreeOf(one, other) && isFreeOf(other, one)),
  );
}

/** All that can be done while one puzzle is left alone. */
function doneWithout(
  skipped: Puzzle,
  cast: Cast,
  { links, places }: Layout,
  needsOf: (piece: Piece) => readonly string[],
): Piece[] {
  const done: Piece[] = [];
  for (;;) {
    const within: unknown[] = [...reached(cast, links, done), ...done];
    const next = [...cast.puzzles, cast.goal].filter(
      (piece) =>
        piece !== skipped &&
        !done.includes(piece) &&
        within.includes(piece.in) &&
        needsOf(piece).every((id) => within.includes(places.get(id))),
    );
    if (next.length === 0) return done;
    done.push(...next);
  }
}

function reached({ start }: Cast, links: readonly Link[], solved: readonly Piece[]): string[] {
  const rooms = [start];
  // A link always comes after the one that leads to its room.
  for (const { from, to, barredBy } of links) {
    if (rooms.includes(from) && (!barredBy || solved.includes(barredBy))) rooms.push(to);
  }
  return rooms;
}

function scattered(things: Readonly<Record<string, PieceThing>> = {}): string[] {
  return Object.keys(things).filter((id) => (things[id]?.in ?? 'here') !== 'here');
}

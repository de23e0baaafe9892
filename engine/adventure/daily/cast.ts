// Which of a setting's pieces a day uses.

import { type Random, randomItem, sample, seededRandom } from '../../random';
import { addDays, weekdayOf } from '../../words/calendar';
import { dayNumber } from '../../words/daily';
import type { Goal, Pieces, Puzzle, Riddle, RiddleKind } from './pieces';
import { ROTA } from './rota';

/** Puzzles that can stand in for each other. A tricky one is a gate or a keeper of several steps. */
export type Deck = Puzzle['kind'] | 'tricky';

interface Shape {
  readonly rooms: number;
  readonly puzzles: Readonly<Record<Deck, number>>;
  readonly decoys: number;
  readonly riddles: readonly RiddleKind[];
}

const USUAL = { gate: 1, keeper: 1, tricky: 0, threat: 1, riddle: 1 };

/** From Monday. */
const WEEK: readonly Shape[] = [
  { rooms: 6, decoys: 1, puzzles: USUAL, riddles: ['loss'] },
  { rooms: 7, decoys: 2, puzzles: USUAL, riddles: ['rhyme'] },
  { rooms: 8, decoys: 2, puzzles: { ...USUAL, tricky: 1 }, riddles: ['loss', 'anagram'] },
  { rooms: 9, decoys: 2, puzzles: { ...USUAL, tricky: 1 }, riddles: ['rhyme', 'anagram'] },
  { rooms: 10, decoys: 3, puzzles: { ...USUAL, tricky: 2 }, riddles: ['anagram', 'meaning'] },
  {
    rooms: 12,
    decoys: 4,
    puzzles: { ...USUAL, tricky: 2, riddle: 2 },
    riddles: ['anagram', 'meaning'],
  },
  { rooms: 9, decoys: 2, puzzles: { ...USUAL, keeper: 2 }, riddles: ['rhyme', 'meaning'] },
];

export interface Cast {
  readonly start: string;
  readonly goal: Goal;
  /** Only those that are to mislead today keep their decoys. */
  readonly puzzles: readonly Puzzle[];
  /** Those with no puzzle in them. */
  readonly plainRooms: readonly string[];
  /** By the id of the puzzle that asks it. */
  readonly riddles: ReadonlyMap<string, readonly [RiddleKind, Riddle]>;
}

export function deckOf(puzzle: Puzzle): Deck {
  return 'tricky' in puzzle && puzzle.tricky ? 'tricky' : puzzle.kind;
}

export function withIds<T>(pieces: Readonly<Record<string, T>>): (T & { id: string })[] {
  return Object.entries(pieces).map(([id, piece]) => ({ ...piece, id }));
}

export function castOn(date: string, pieces: Pieces, random: Random): Cast {
  const { start } = pieces;
  const [goals, all] = [withIds(pieces.goals), withIds(pieces.puzzles)];
  const shapes = shapesUpTo(date);
  const shape = shapes.at(-1) ?? shapeOn(date);
  const [goal] = deal(
    goals,
    shapes.map(() => 1),
  );
  if (!goal) throw new Error('A setting needs a goal.');

  const dealt = (Object.keys(USUAL) as Deck[]).flatMap((deck) =>
    deal(
      all.filter((puzzle) => deckOf(puzzle) === deck),
      shapes.map(({ puzzles }) => puzzles[deck]),
    ),
  );
  const misleading = sample(
    dealt.filter(({ decoys }) => decoys),
    shape.decoys,
    random,
  );
  const puzzles = dealt.map((one) => (misleading.includes(one) ? one : { ...one, decoys: {} }));

  const taken = [start, ...[...goals, ...dealt].map((piece) => piece.in)];
  const spare = Object.keys(pieces.rooms).filter((room) => !taken.includes(room));
  const plainRooms = sample(spare, shape.rooms - puzzles.length - 2, random);

  const kinds = sample(shape.riddles, shape.puzzles.riddle, random);
  const riddles = puzzles
    .filter(({ kind }) => kind === 'riddle')
    .flatMap(({ id }, at) => {
      const kind = kinds[at] ?? 'meaning';
      const riddle = pieces.riddles[kind][shapes.length % pieces.riddles[kind].length];
      return riddle ? [[id, [kind, riddle]] as const] : [];
    });
  return { start, goal, puzzles, plainRooms, riddles: new Map(riddles) };
}

function shapeOn(date: string): Shape {
  return WEEK[weekdayOf(date)] as Shape;
}

/** Those of all the days that this date's setting has had, with this one last. */
function shapesUpTo(date: string): Shape[] {
  const earlier = Math.floor((dayNumber(date) - 1) / ROTA.length);
  const first = weekdayOf(addDays(date, -earlier * ROTA.length));
  return Array.from(
    { length: earlier + 1 },
    (_, visit) => WEEK[(first + visit * ROTA.length) % WEEK.length] as Shape,
  );
}

/**
 * Deals hands of these sizes, and gives the last. Each comes from the pieces that have waited
 * longest, with one to spare, so that the same ones don't always come together.
 */
function deal<T extends { id: string }>(deck: readonly T[], sizes: readonly number[]): T[] {
  const random = seededRandom(deck.map(({ id }) => id).join());
  let [queue, hand]: [readonly T[], T[]] = [deck, []];
  for (const size of sizes) {
    const longest = queue.slice(0, size + 1);
    const spared = randomItem(longest, random);
    const dealt = longest.filter((piece) => piece !== spared);
    queue = [...queue.filter((piece) => !dealt.includes(piece)), ...dealt];
    hand = dealt;
  }
  return hand;
}

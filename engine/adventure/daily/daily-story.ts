// Writes a day's pieces out as an ordinary story, such as an author might have typed.

import { listed } from '../../phrases';
import { type Random, randomItem, seededRandom } from '../../random';
import { namingOf } from '../story-file/compile';
import { list } from '../story-file/compile-rules';
import type { RoomSource, StoryFile, ThingSource, UseSource } from '../story-file/schema';
import { type Direction, DIRECTION_NAMES, DIRECTIONS, OPPOSITE } from '../world/story';
import { type Cast, castOn } from './cast';
import { type Layout, layOut, type Link } from './layout';
import type { Piece, PieceRoom, Pieces, PieceThing, Puzzle, Riddle, RiddleKind } from './pieces';

type Things = Record<string, ThingSource>;
type Side = (typeof DIRECTION_NAMES)[Direction];
type Exit = NonNullable<RoomSource['exits']>[Side];

/** Of the story format. */
const VERSION = 3;
/** The ending that a goal's last use must name. */
const WON = 'won';

const RIDDLES: Record<RiddleKind, (word: string, other: string) => string> = {
  loss: (_, other) => `The word is what is left when ${other} loses a letter.`,
  rhyme: (word, other) => `The word has ${word.length} letters, and rhymes with ${other}.`,
  anagram: (_, other) => `The word is an anagram of ${other}.`,
  meaning: (word) =>
    `The word has ${word.length} letters, and begins with ${word[0]?.toUpperCase()}.`,
};

interface Day extends Cast, Layout {
  readonly pieces: Pieces;
}

/** The same for everyone, given the pieces of `settingOn(date)`. */
export function dailyStory(date: string, pieces: Pieces): StoryFile {
  const random = seededRandom(`adventure ${date}`);
  const cast = castOn(date, pieces, random);
  const day = { ...cast, ...layOut(cast, random), pieces };
  const { start, goal, links } = day;
  const puzzles = day.puzzles.map((puzzle) => filledIn(puzzle, day));
  const rooms = [start, ...links.map(({ to }) => to)].map((id): [string, RoomSource] => {
    const piece = [goal, ...puzzles].find((one) => one.in === id);
    return [id, roomOf(id, piece, day, random)];
  });
  const deaths = puzzles.flatMap((one) =>
    one.kind === 'threat' ? [[one.id, { outcome: 'lost', text: one.death }] as const] : [],
  );
  return {
    version: VERSION,
    title: goal.title,
    summary: goal.summary,
    intro: goal.intro,
    start,
    ...(pieces.replies && { replies: pieces.replies }),
    rooms: Object.fromEntries(rooms),
    things: withoutStrayUses(
      [...puzzles, goal].flatMap((piece) => Object.entries(thingsOf(piece, day))),
    ),
    endings: { [WON]: { outcome: 'won', text: goal.ending }, ...Object.fromEntries(deaths) },
  };
}

/** Replaces `$way`, `$back`, `$aPrize` and `$thePrize` in all of a puzzle's texts. */
function filledIn(puzzle: Puzzle, day: Day): Puzzle {
  const arrival = day.links.find(({ to }) => to === puzzle.in)?.way;
  const prize = prizeOf(puzzle, day);
  const { name, article } = prize ? namingOf(...prize, VERSION) : { name: '', article: '' };
  const values: Record<string, string | undefined> = {
    way: wayBarredBy(puzzle, day),
    back: arrival && DIRECTION_NAMES[OPPOSITE[arrival]],
    aPrize: prize && `${article} ${name}`.trim(),
    thePrize: prize && (article ? `the ${name}` : name),
  };
  return JSON.parse(JSON.stringify(puzzle), (_, value: unknown) =>
    typeof value === 'string'
      ? value.replace(/\$(\w+)/g, (blank, key: string) => values[key] ?? blank)
      : value,
  ) as Puzzle;
}

function wayBarredBy(piece: Piece, { links }: Day): Side | undefined {
  const link = links.find(({ from, barredBy }) => barredBy && from === piece.in);
  return link && DIRECTION_NAMES[link.way];
}

function roomOf(id: string, piece: Piece | undefined, day: Day, random: Random): RoomSource {
  const { name, aliases, description, scenery, replies } = day.pieces.rooms[id] as PieceRoom;
  const sides = DIRECTIONS.flatMap((way) => sideOf(id, way, day.links) ?? []);
  const sentence = randomItem(day.pieces.ways, random) ?? '';
  const describe = (line: string | undefined, open: readonly Link[]): string => {
    const ways = open.map(({ way, to }) => `${DIRECTION_NAMES[way]} to ${calledOf(to, day)}`);
    return [description, line, sentence.replace('$ways', listed(ways, 'or'))]
      .filter(Boolean)
      .join(' ');
  };
  const unsolved = describe(
    piece?.before,
    sides.filter(({ barredBy }) => !barredBy),
  );
  const puzzle = piece && 'kind' in piece ? piece : undefined;
  return {
    name,
    ...(aliases && { aliases }),
    description: puzzle
      ? [{ if: flagOf(puzzle), text: describe(puzzle.after, sides) }, unsolved]
      : unsolved,
    ...(scenery && { scenery }),
    ...(replies && { replies }),
    exits: Object.fromEntries(
      sides.map(({ way, to, barredBy }) => [
        DIRECTION_NAMES[way],
        barredBy && puzzle ? barredExit(to, puzzle, day) : to,
      ]),
    ),
  };
}

/** A way back is never barred. */
function sideOf(room: string, way: Direction, links: readonly Link[]): Link | undefined {
  const back = links.find((link) => link.to === room && OPPOSITE[link.way] === way);
  if (back) return { from: room, way, to: back.from };
  return links.find((link) => link.from === room && link.way === way);
}

function calledOf(id: string, { pieces }: Day): string {
  const { called, name } = pieces.rooms[id] as PieceRoom;
  return called ?? `the ${name.toLowerCase()}`;
}

function flagOf(puzzle: Puzzle): string {
  return 'lock' in puzzle ? `${puzzle.in}-unlocked` : puzzle.id;
}

function barredExit(to: string, puzzle: Puzzle, { riddles }: Day): Exit {
  const riddle = riddles.get(puzzle.id);
  if (puzzle.kind === 'riddle' && riddle) return { to, lock: asking(puzzle.lock, ...riddle) };
  if (puzzle.kind !== 'gate') return to;
  const { lock, refusal } = puzzle;
  return lock ? { to, lock } : { to, if: puzzle.id, refusal };
}

function asking<Lock extends { asks: string }>(
  lock: Lock,
  kind: RiddleKind,
  [word, clue, other = '']: Riddle,
): Lock {
  return { ...lock, asks: `${lock.asks}\n${RIDDLES[kind](word, other.toUpperCase())}`, word, clue };
}

function thingsOf(piece: Piece, day: Day): Things {
  const written = { ...piece.things, ...('kind' in piece && piece.decoys) };
  const way = wayBarredBy(piece, day);
  const things = Object.entries(written).map(([id, thing]): [string, ThingSource] => {
    const { in: place, threat, ...rest } = thing;
    const room = place === 'here' ? piece.in : day.places.get(id);
    return [
      id,
      {
        ...(typeof room === 'string' && { in: room }),
        ...rest,
        ...(threat && way && { threat: { blocks: way, ...threat, onPassing: piece.id } }),
      },
    ];
  });
  return 'withheld' in piece
    ? withPrize(Object.fromEntries(things), piece, day)
    : Object.fromEntries(things);
}

/** A thing may say why it is no answer to another puzzle, which only some of its days have. */
function withoutStrayUses(things: readonly [id: string, thing: ThingSource][]): Things {
  const isPresent = ({ on }: UseSource): boolean => !on || things.some(([id]) => id === on);
  return Object.fromEntries(
    things.map(([id, thing]) => [
      id,
      thing.uses ? { ...thing, uses: thing.uses.filter(isPresent) } : thing,
    ]),
  );
}

function prizeOf({ id }: Puzzle, day: Day): [id: string, thing: PieceThing] | undefined {
  return [day.goal, ...day.puzzles]
    .flatMap(({ things = {} }) => Object.entries(things))
    .find(([thing]) => {
      const place = day.places.get(thing);
      return typeof place === 'object' && place.id === id;
    });
}

/**
 * The use that solves a keeper's puzzle gives its prize. Until then a stand-in is in the room, since
 * the text tells of the prize, and a player will try to take it or to use things on it.
 */
function withPrize(things: Things, keeper: Puzzle & { withheld: string }, day: Day): Things {
  const prize = prizeOf(keeper, day);
  if (!prize) return things;
  const [id, { aliases, article, plural }] = prize;
  const standIn = `withheld-${id}`;
  const isSolving = ({ sets }: UseSource): boolean => list(sets).includes(keeper.id);
  const obstacles = Object.values(things).flatMap(({ uses = [] }) =>
    uses.filter(isSolving).map(({ on }) => on),
  );
  const rewarded = (use: UseSource): UseSource[] => {
    const done = isSolving(use)
      ? { ...use, gives: [...list(use.gives), id], spends: [...list(use.spends), standIn] }
      : use;
    return use.on && obstacles.includes(use.on)
      ? [done, { ...done, on: standIn, with: [...list(use.with), use.on] }]
      : [done];
  };
  const giving = Object.entries(things).map(([key, thing]): [string, ThingSource] => [
    key,
    thing.uses ? { ...thing, uses: thing.uses.flatMap(rewarded) } : thing,
  ]);
  return {
    ...Object.fromEntries(giving),
    [standIn]: {
      name: namingOf(...prize, VERSION).name,
      ...(aliases && { aliases }),
      ...(article && { article }),
      ...(plural && { plural }),
      kind: 'scenery',
      in: keeper.in,
      description: keeper.withheld,
      replies: { 'take, pull, use': keeper.withheld },
    },
  };
}

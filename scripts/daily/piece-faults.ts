// The rules for a setting that no single day's story would show to be broken.

import { type Deck, deckOf, withIds } from '@engine/adventure/daily/cast';
import type { Goal, PieceThing, Puzzle, Setting } from '@engine/adventure/daily/pieces';
import { list } from '@engine/adventure/story-file/compile-rules';
import type { Path, PathFault } from '@engine/adventure/story-file/faults';

/** More than any day deals, so that a setting's next day has other puzzles. */
const LEAST: Record<Deck, number> = { gate: 3, keeper: 3, tricky: 4, threat: 3, riddle: 3 };
const LEAST_GOALS = 3;
const BLANKS: Record<Puzzle['kind'], readonly string[]> = {
  gate: ['$way', '$back'],
  threat: ['$way', '$back'],
  riddle: ['$way', '$back'],
  keeper: ['$aPrize', '$thePrize'],
};
const COMPASS_WORD = /\b(?:north|east|south|west)\b/;

export function pieceFaults(setting: Setting): PathFault[] {
  const [goals, puzzles] = [withIds(setting.goals), withIds(setting.puzzles)];
  const at = (path: Path, ...found: (string | false)[]): PathFault[] =>
    found.filter((message) => message !== false).map((message) => ({ path, message }));
  const rooms = [setting.start, ...new Set(goals.map((goal) => goal.in))];
  const things = [...goals, ...puzzles].flatMap((piece) => thingsOf(piece).map(([id]) => id));
  return [
    ...at(['goals'], goals.length < LEAST_GOALS && `A setting needs ${LEAST_GOALS} goals.`),
    ...at(
      ['puzzles'],
      ...Object.entries(LEAST).map(
        ([deck, least]) =>
          puzzles.filter((puzzle) => deckOf(puzzle) === deck).length < least &&
          `A setting needs ${least} puzzles of the deck "${deck}".`,
      ),
      ...repeated([...rooms, ...puzzles.map((puzzle) => puzzle.in)]).map(
        (room) => `The room "${room}" has more than one job.`,
      ),
      ...repeated(things).map((thing) => `Two things have the id "${thing}".`),
    ),
    ...Object.entries(setting.rooms).flatMap(([id, room]) =>
      at(['rooms', id], ...wordingFaults(room, [])),
    ),
    ...goals.flatMap((goal) =>
      at(
        ['goals', goal.id],
        ...sharedFaults(goal, setting),
        ...wordingFaults(goal, []),
        Object.values(goal.things).filter((thing) => thing.in === 'anywhere').length < 2 &&
          'A goal needs two things that are "in: anywhere".',
      ),
    ),
    ...puzzles.flatMap((puzzle) =>
      at(
        ['puzzles', puzzle.id],
        ...sharedFaults(puzzle, setting),
        ...wordingFaults(puzzle, BLANKS[puzzle.kind]),
        ...puzzleFaults(puzzle),
      ),
    ),
  ];
}

function thingsOf(piece: Goal | Puzzle): [id: string, thing: PieceThing][] {
  const decoys = 'kind' in piece ? piece.decoys : undefined;
  return [piece.things, decoys].flatMap((things = {}) => Object.entries(things));
}

function repeated(ids: readonly string[]): string[] {
  return ids.filter((id, at) => ids.indexOf(id) !== at);
}

function sharedFaults(piece: Goal | Puzzle, { rooms }: Setting): (string | false)[] {
  return [
    !(piece.in in rooms) && `There is no room "${piece.in}".`,
    ...thingsOf(piece).flatMap(([id, thing]) => [
      thing.in === 'anywhere' &&
        (thing.kind ?? thing.is ?? 'portable') !== 'portable' &&
        `"${id}" can’t be carried, so it can’t be "in: anywhere".`,
      thing.in === 'elsewhere' &&
        thing.kind === 'scenery' &&
        `No room would tell of "${id}". Make it "fixed".`,
      (thing.uses ?? []).some((use) => (use.sets ?? use.gives ?? use.ends) && !use.hint) &&
        `A use of "${id}" has an effect, but no "hint".`,
    ]),
  ];
}

function wordingFaults(piece: object, blanks: readonly string[]): (string | false)[] {
  const text = JSON.stringify(piece);
  return [
    COMPASS_WORD.test(text) && 'It names a direction, but the map is new each day.',
    /(?:"|[.!?] |\\n)\$/.test(text) && 'A sentence begins with a blank, which has no capital.',
    /'|\\"/.test(text) && 'It has a straight quotation mark or apostrophe.',
    ...(text.match(/\$\w+/g) ?? []).map(
      (blank) => !blanks.includes(blank) && `Nothing here fills in ${blank}.`,
    ),
  ];
}

function puzzleFaults(puzzle: Puzzle): (string | false)[] {
  const { id, kind, before = '', things = {}, decoys } = puzzle;
  const solving = Object.values(things)
    .flatMap(({ uses = [] }) => uses)
    .filter(({ sets }) => list(sets).includes(id));
  const blank = { gate: '$way', riddle: '$way', keeper: '$aPrize', threat: '' }[kind];
  return [
    !('lock' in puzzle) && solving.length === 0 && `No use sets "${id}".`,
    !before.includes(blank) && `Its "before" must have ${blank}.`,
    kind !== 'riddle' && !decoys && 'It needs a decoy.',
    kind === 'keeper' &&
      solving.some(({ text }) => !/\$(?:a|the)Prize/.test(text)) &&
      'The use that solves it must tell of the prize.',
  ];
}

import fc from 'fast-check';
import { createGuide } from '../hints/guide';
import { rewind, withHint } from '../hints/messages';
import { startSession, withNote } from '../play/session';
import { finish } from '../proof/search';
import { shore, storyFrom } from '../testing/stories';
import { type Counted, countChange, countLine, NO_TALLY } from './tally';

const start = (story = shore): Counted => ({
  session: startSession(story, 'seed'),
  tally: NO_TALLY,
});
const play = (lines: readonly string[], from = start(), story = shore) =>
  lines.reduce((now, line) => countLine(story, now, line), from);

const guide = createGuide(shore);
function hinted(before: Counted): Counted {
  const asked = play(['hint'], before);
  return countChange(
    asked,
    withHint(shore, asked.session, finish(guide.plan(asked.session.state))),
  );
}

test.each([
  ['look;inventory;map;examine sea;take moon;xyzzy;undo;save', 0, 0],
  ['east;take key', 2, 0],
  ['east;undo;east;undo', 2, 2],
  ['east, undo', 1, 1],
  ['east, west, east;undo 3 times', 3, 3],
  ['east;restart;east', 2, 0],
  ['east, restart', 1, 0],
  ['east;restart;undo', 1, 1],
])('“%s” is %i moves and %i undos', (lines, moves, undos) => {
  expect(play(lines.split(';')).tally).toEqual({ moves, undos, hints: 0 });
});

test('a wrong guess at a word lock is free, and the right one is a move', () => {
  const story = storyFrom(`
version: 3
title: Door
summary: A door.
intro: Open it.
start: hall
rooms:
  hall: { name: Hall, description: A hall., exits: { east: { to: vault, lock: { word: otter, clue: A swimmer., asks: The door asks., opens: It opens. } } } }
  vault: { name: Vault, description: Gold., exits: { west: hall } }
things:
  bell: { name: bell, description: Brass., in: vault, uses: [{ text: Dong., ends: won }] }
endings:
  won: { outcome: won, text: Rich. }
`);
  const wrong = play(['say beaver', 'say seal'], start(story), story);
  expect([wrong.tally.moves, play(['say otter'], wrong, story).tally.moves]).toEqual([0, 1]);
});

test('each new hint counts, but not one that only repeats the last, nor any other note', () => {
  const counts: number[] = [];
  let now = start();
  for (let asked = 0; asked < 5; asked++) counts.push((now = hinted(now)).tally.hints);
  expect(counts).toEqual([1, 2, 3, 3, 3]);
  expect(countChange(now, withNote(now.session, 'No connection.')).tally).toEqual(now.tally);
  expect(hinted(play(['east', 'undo'], now)).tally.hints).toBe(4);
});

test('going back to a winnable turn counts each move that it undoes', () => {
  const walked = play(['east', 'west', 'east']);
  expect(countChange(walked, rewind(shore, walked.session, 2)).tally).toMatchObject({
    moves: 3,
    undos: 2,
  });
});

const STEPS = ['n', 'e', 's', 'w', 'take key', 'drop key', 'take all', 'use key', 'look', 'undo'];
const linesOf = (clauses: readonly string[]) =>
  fc.array(
    fc
      .array(fc.constantFrom(...clauses), { minLength: 1, maxLength: 4 })
      .map((all) => all.join('. ')),
    { maxLength: 40 },
  );

test('with no restart, the moves less the undos are the turns of the game', () => {
  fc.assert(
    fc.property(linesOf(STEPS), (lines) => {
      const { session, tally } = play(lines);
      expect(tally.moves - tally.undos).toBe(session.state.turns);
    }),
  );
});

test('no count ever falls, and no state is reached for fewer moves than its turns', () => {
  fc.assert(
    fc.property(linesOf([...STEPS, 'restart']), (lines) => {
      lines.reduce((before, line) => {
        const after = countLine(shore, before, line);
        expect(after.tally.moves).toBeGreaterThanOrEqual(
          Math.max(before.tally.moves, after.session.state.turns),
        );
        expect(after.tally.undos).toBeGreaterThanOrEqual(before.tally.undos);
        return after;
      }, start());
    }),
  );
});

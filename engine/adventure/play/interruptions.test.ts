import { mill, workshop } from '../testing/examples';
import { lastReply, play, shore } from '../testing/stories';

const FED = 'type 1848; n; e; t kipper; give kipper to cat';
const LIT = `${FED}; w; turn on the light; down; light fuse`;
const turnsOf = (setup: string, line: string) =>
  play(mill, `${setup}; ${line}`).state.turns - play(mill, setup).state.turns;

test.each([
  ['wait', 1],
  ['z', 1],
  ['rest', 1],
  ['sleep', 1],
  ['wait a moment', 1],
  ['wait for the cat', 1],
  ['wait 3 times', 3],
  ['wait 4 turns', 4],
  ['wait, wait, then w', 3],
  ['should i wait?', 0],
])('“%s” takes %i turns', (line, turns) => {
  expect(turnsOf(FED, line)).toBe(turns);
});

test('only a story with a clock has waiting, and help for it', () => {
  expect(lastReply(play(shore, 'wait'))).toBe('Time passes only when you act.');
  expect(lastReply(play(shore, 'help'))).not.toContain('wait');
  expect(lastReply(play(mill, 'help'))).toContain('“wait”');
});

test('a line goes on through a ticking, and stops at news', () => {
  expect(turnsOf(LIT, 'up, wait 9 times')).toBe(3);
  expect(lastReply(play(mill, `${LIT}; up, wait 9 times`))).toMatch(/floor jumps.*\n.*You stop/);
});

test('it stops when something is seen to come or go, and not when it moves unseen', () => {
  expect(turnsOf('-', 'wait 9 times')).toBe(9);
  expect(lastReply(play(mill, 'type 1848; n; wait 9 times'))).toMatch(/The cat .*\n.*You stop/);
});

test('it stops where the player is moved, and `go back` says why it can’t', () => {
  expect(play(workshop, 'n, w').state.room).toBe('pit');
  expect(lastReply(play(workshop, 'n; go back'))).toContain('You didn’t walk here');
});

test.each(['down', 'downstairs', 'go down the steps', 'descend'])(
  '“%s” takes the stairs',
  (line) => {
    expect(play(mill, `type 1848; n; ${line}`).state.room).toBe('cellar');
    expect(play(mill, `type 1848; n; ${line}; upstairs`).state.room).toBe('mill');
  },
);

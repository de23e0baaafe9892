import { workshop } from '../testing/examples';
import { lastReply, play, storyFrom } from '../testing/stories';

const after = (lines: string) => play(workshop, lines);

test.each([
  ...['turn the lamp on', 'turn on lamp', 'switch on the lamp', 'switch lamp on', 'light lamp'],
  ...['put the lamp on', 'flick the lamp on', 'turn the lamp back on', 'x lamp; turn it on'],
  'turn on; lamp',
])('“%s” turns it on, once', (lines) => {
  expect(after(lines).state.flags).toEqual(['lit']);
  const again = after(`u lamp; ${lines}`);
  expect([lastReply(again), again.state.turns]).toEqual(['It is on already.', 1]);
});

test.each([
  ...['turn the lamp off', 'turn off lamp', 'switch off the lamp', 'extinguish lamp'],
  ...['put out the lamp', 'put the lamp out', 'blow out the lamp', 'douse lamp', 'shut off lamp'],
])('“%s” turns it off, once', (line) => {
  expect(after(`u lamp; ${line}`).state.flags).toEqual([]);
  expect([lastReply(after(line)), after(line).state.turns]).toEqual(['It is off already.', 0]);
});

test.each(['wear hat', 'put on the hat', 'put the hat on', 'don hat', 'put the hat back on'])(
  '“%s” takes it and puts it on',
  (line) => {
    expect(lastReply(after(line))).toBe('Taken.\nYou put the hat on.');
    expect(lastReply(after(`wear hat; ${line}`))).toBe('You are already wearing the hat.');
  },
);

test.each(['take off hat', 'take the hat off', 'remove hat', 'doff hat'])(
  '“%s” takes it off',
  (line) => {
    expect(after(`wear hat; ${line}`).state).toMatchObject({ flags: [], carried: ['hat'] });
    expect(lastReply(after(`t hat; ${line}`))).toBe('You aren’t wearing the hat.');
  },
);

test('a switch is never worked by a verb for wearing, nor the other way round', () => {
  expect(after('wear goggles').state.flags).toEqual(['goggles-worn']);
  expect(after('turn on goggles; wear goggles; doff goggles').state.flags).toEqual(['humming']);
  expect(after('t goggles; turn on goggles; turn on goggles').state.flags).toEqual(['humming']);
  expect(after('turn on goggles; wear goggles; turn off goggles').state.flags).toEqual([
    'goggles-worn',
  ]);
  expect(after('t hat; turn on hat; wear lamp').state.turns).toBe(1);
});

test('putting a thing on a surface works no switch, but a use of the two comes first', () => {
  expect(after('t lamp; put lamp on bench').state).toMatchObject({
    flags: [],
    inside: { lamp: 'bench' },
  });
  expect(after('t parrot; put parrot on bench').state.flags).toEqual([]);
  expect(after('t coin; put coin on scales').state.flags).toEqual(['paid']);
  expect(after('t coin; drop coin on scales').state.flags).toEqual(['weighed']);
});

test('`hang` asks where, and `take all from` takes only what is there', () => {
  expect(lastReply(after('t hat; hang up hat'))).toBe('On what, the bench or the scales?');
  expect(after('t hat; hang up hat; bench; take all from bench').state.carried).toEqual(['hat']);
});

describe('in a story whose flags are never cleared', () => {
  const storyWith = (fields: string) =>
    storyFrom(`version: 2
title: Old
summary: Old.
intro: Old.
start: hall
rooms: { hall: { name: Hall, description: Bare. } }
things:
  gadget: { in: hall, description: Odd., ${fields}, uses: [{ sets: done, text: Done. }] }
  bell: { in: hall, description: Brass., uses: [{ if: done, ends: end, text: Ding. }] }
endings: { end: { outcome: won, text: The end. } }`);

  test.each([
    ['verbs: turn on', 'turn gadget on', 1],
    ['verbs: turn on', 'switch on gadget', 1],
    ['verbs: turn on', 'turn gadget off', 0],
    ['verbs: turn on', 'turn off gadget', 0],
    ['verbs: light', 'put out gadget', 0],
    ['verbs: turn, light: { if: done }', 'turn gadget off', 0],
    ['verbs: turn', 'turn gadget off', 1],
    ['verbs: turn off', 'turn gadget off', 1],
    ['verbs: turn off', 'turn gadget on', 0],
    ['verbs: wear', 'put gadget on', 1],
  ])('with %s, “%s” takes %i turns', (fields, line, turns) => {
    expect(play(storyWith(fields), line).state.turns).toBe(turns);
  });
});

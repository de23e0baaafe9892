import { storyFrom } from '../testing/stories';
import { type Command, NOTHING } from './commands';
import { roomOf } from './effects';
import { startState } from './state';
import { step } from './step';
import type { Story } from './story';

function storyWith(...events: string[]): Story {
  return storyFrom(`version: 3
title: Events
summary: Events.
intro: Events.
start: hall
counters: { n: { start: 1, max: 3 } }
events: [${events.map((event) => `{ ${event} }`).join(', ')}]
rooms:
  hall: { name: Hall, description: Bare., exits: { east: yard } }
  yard: { name: Yard, description: Wet., exits: { west: hall, east: shed } }
  shed: { name: Shed, description: Dry., exits: { west: yard } }
things:
  ball: { in: hall, description: Red. }
  dog: { in: hall, is: animal, description: Brown. }
  bell: { in: hall, description: Brass., uses: [{ ends: end, text: Ding. }] }
endings: { end: { outcome: won, text: The end. } }`);
}

/** The last state, and the texts of each command. */
function run(story: Story, ...commands: Command[]) {
  let state = startState(story);
  const texts = commands.map((command) => {
    const turn = step(story, state, command);
    if (!turn.ok) return [turn.error];
    state = turn.value.state;
    return turn.value.paragraphs.map(({ text }) => text);
  });
  return { state, texts };
}

const TAKE: Command = { verb: 'take', thing: 'ball' };
const EAST: Command = { verb: 'go', direction: 'e' };
const WAIT: Command = { verb: 'wait' };

describe('an event', () => {
  test('follows its command, and a clock follows that', () => {
    const story = storyWith('after: turn, text: Tick.', 'after: take, thing: ball, text: Squeak.');
    expect(run(story, TAKE, { verb: 'take', thing: 'bell' }).texts).toEqual([
      ['Taken.', 'Squeak.', 'Tick.'],
      ['Taken.', 'Tick.'],
    ]);
  });

  test('in place of a command takes a turn only if it has an effect', () => {
    const idle = run(storyWith('instead: take, text: Nay.'), TAKE);
    expect(idle).toMatchObject({ state: { turns: 0, carried: [] }, texts: [['Nay.']] });
    const { state } = run(storyWith('instead: take, adds: { n: 1 }, text: Nay.'), TAKE);
    expect(state).toMatchObject({ turns: 1, carried: [], counters: { n: 2 } });
  });

  test('on a refusal leaves success alone, and with no text lets the refusal speak', () => {
    const story = storyWith('refused: take, adds: { n: 1 }');
    const { state, texts } = run(story, TAKE, TAKE, { verb: 'take', thing: NOTHING });
    expect(texts).toEqual([['Taken.'], ['You already have the ball.'], ['That is not here.']]);
    expect(state).toMatchObject({ turns: 3, counters: { n: 3 } });
  });

  test('never follows an ending or a failure', () => {
    const story = storyWith('after: turn, adds: { n: 1 }');
    const { state } = run(story, { verb: 'go', direction: 'n' }, { verb: 'use', thing: 'bell' });
    expect(state).toMatchObject({ ending: 'end', counters: { n: 1 } });
  });

  test('can send the player on, and rooms that send to each other stop', () => {
    const story = storyWith(
      'after: enter, in: yard, moves: { player: shed }, text: Whoosh.',
      'after: enter, in: shed, moves: { player: yard }, text: Back.',
    );
    expect(run(story, EAST).texts).toEqual([
      ['Yard', 'Wet.', 'Whoosh.', 'Shed', 'Dry.', 'Back.', 'Yard', 'Wet.'],
    ]);
  });
});

describe('a counter', () => {
  test.each([
    [5, 3],
    [-5, 0],
  ])('stays in its range on adding %i, and its event then falls silent', (added, n) => {
    const { state, texts } = run(
      storyWith(`after: turn, adds: { n: ${added} }, text: Tick.`),
      WAIT,
      WAIT,
    );
    expect(state.counters).toEqual({ n });
    expect(texts).toEqual([['Time passes.', 'Tick.'], ['Time passes.']]);
  });

  test('is read by each of a turn’s clocks as the one before left it', () => {
    const story = storyWith(
      'after: turn, atMost: { n: 1 }, adds: { n: 1 }, text: Up.',
      'after: turn, atLeast: { n: 2 }, resets: n, text: Reset.',
    );
    expect(run(story, WAIT, WAIT, WAIT).texts.map((texts) => texts.slice(1))).toEqual([
      ['Up.', 'Reset.'],
      ['Up.', 'Reset.'],
      ['Up.', 'Reset.'],
    ]);
  });
});

describe('a round', () => {
  const story = storyWith('after: turn, moves: { dog: [hall, yard, shed, yard] }');

  test('is walked a room at a time, again and again', () => {
    const rooms = [1, 2, 3, 4, 5].map((turns) =>
      roomOf(story, 'dog', run(story, ...Array<Command>(turns).fill(WAIT)).state),
    );
    expect(rooms).toEqual(['yard', 'shed', 'yard', 'hall', 'yard']);
  });

  test('is told only where the player sees it', () => {
    expect(run(story, WAIT, WAIT, WAIT, WAIT).texts.map(([, text]) => text)).toEqual([
      'The dog leaves to the east.',
      undefined,
      undefined,
      'The dog arrives from the east.',
    ]);
  });
});

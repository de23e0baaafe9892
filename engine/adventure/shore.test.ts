import { viewOf } from './play/view';
import { lastReply, play, shore } from './testing/stories';
import { SHORE_DEATH, SHORE_WIN } from './testing/walkthroughs';
import { startState, type State, statusOf } from './world/state';
import type { Command } from './world/commands';
import { step } from './world/step';
import { DIRECTIONS } from './world/story';

const here = (lines: string) => viewOf(shore, play(shore, lines).state).here.map(({ id }) => id);

test('the opening', () => {
  expect(lastReply(play(shore, 's'))).toContain('ocean');
  expect(play(shore, 's').state.turns).toBe(0);
  expect(here('e')).toEqual(['key', 'shell']);
  expect([here('w'), here('w; w'), here('w; w; w')]).toEqual([[], ['palms/sign, notice'], ['box']]);
  expect(lastReply(play(shore, 'w; w; w; open box'))).toContain('locked');
  expect(lastReply(play(shore, 'w; w; w; take box'))).toBe('Taken.');
  expect(here('w; w; w; t box; e; e; e; e; t key; u key')).toEqual(['shell', 'horn']);
  expect(lastReply(play(shore, 'w; w; w; n'))).toContain('edge of a jungle');
  expect(lastReply(play(shore, 'w; w; w; n; n'))).toContain('An ork appears');
});

test.each([
  [SHORE_WIN, 'won', 'YOU WIN'],
  [SHORE_DEATH, 'lost', 'GAME OVER'],
])('walkthrough %# ends the story', (commands, status, text) => {
  const { state, transcript } = play(shore, commands);
  expect([viewOf(shore, state).status, state.turns]).toEqual([status, commands.length]);
  expect(transcript.at(-1)!.paragraphs.at(-1)).toEqual({ kind: 'ending', text });
});

test('whatever is in a room can be examined by each of its names', () => {
  SHORE_WIN.forEach((_, turn) => {
    const session = play(shore, SHORE_WIN.slice(0, turn));
    const { room, moved } = session.state;
    for (const thing of shore.things.filter((one) => one.in.includes(room) && !(one.id in moved))) {
      const texts = thing.description.map(({ text }) => text);
      expect(texts).toContain(lastReply(play(shore, [`examine ${thing.name}`], session)));
      for (const alias of thing.aliases) {
        expect(lastReply(play(shore, [`x ${alias}`], session))).not.toMatch(
          /There is no “|I can’t/,
        );
      }
    }
  });
});

test('it can be won from every state reached without dropping things', () => {
  const commands: Command[] = [
    ...DIRECTIONS.map((direction) => ({ verb: 'go', direction }) as const),
    ...shore.things.flatMap(({ id }) =>
      (['take', 'use'] as const).map((verb) => ({ verb, thing: id })),
    ),
  ];
  const keyOf = ({ room, carried, moved, flags, clock, ending }: State) =>
    JSON.stringify([room, [...carried].sort(), Object.entries(moved).sort(), flags, clock, ending]);
  const states = new Map([[keyOf(startState(shore)), startState(shore)]]);
  const sources = new Map<string, string[]>();
  for (const [key, state] of states) {
    for (const turn of commands.map((command) => step(shore, state, command))) {
      if (!turn.ok) continue;
      const next = keyOf(turn.value.state);
      if (!states.has(next)) states.set(next, turn.value.state);
      sources.set(next, [...(sources.get(next) ?? []), key]);
    }
  }
  const having = (status: string) =>
    [...states].filter(([, state]) => statusOf(shore, state) === status).map(([key]) => key);
  const winnable = new Set(having('won'));
  for (const key of winnable) sources.get(key)?.forEach((source) => winnable.add(source));
  expect(having('playing').length).toBeGreaterThan(100);
  expect(having('playing').filter((key) => !winnable.has(key))).toEqual([]);
});

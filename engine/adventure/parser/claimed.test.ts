import { lastReply, play, storyFrom } from '../testing/stories';

const gym = storyFrom(`
version: 3
title: Gym
summary: A gym.
intro: Impress the judge.
start: gym
carrying: dumbbell
rooms:
  gym: { name: Gym, description: Bare., exits: { north: yard } }
  yard: { name: Yard, description: Barer., exits: { south: gym } }
things:
  judge: { in: gym, is: person, description: Stern. }
  nan: { in: yard, is: person, description: Kind. }
  dumbbell:
    description: Heavy.
    verbs: [lift, hold, drop, wave, give, get on, wear]
    uses:
      - { on: judge, verbs: [pass, smile, erase], ends: won, sets: seen, text: The judge nods. }
endings:
  won: { outcome: won, text: Gold. }
`);

test.each([
  'lift dumbbell',
  'drop the dumbbell',
  'get on dumbbell',
  'hold dumbbell over my head',
  'hold dumbbell upside down',
  'wave dumbbell behind me',
  'use dumbbell on myself',
  'use dumbbell as a hat',
  'put dumbbell by judge',
  'put dumbbell over my head',
  'hold dumbbell over judge',
  'wave dumbbell round judge',
  'pass judge',
  'smile',
  'rub out judge',
])('“%s” is the use that the story claims', (line) => {
  expect(play(gym, line).state.ending).toBe('won');
});

test.each([
  ['d dumbbell', 'Dropped.'],
  ['n; drop dumbbell', 'Dropped.'],
  ['leave dumbbell by judge', 'Dropped.'],
  ['take dumbbell', 'You already have the dumbbell.'],
  ['give dumbbell to nan', 'There is no “nan” here.'],
])('“%s” keeps its plain meaning', (lines, reply) => {
  expect(lastReply(play(gym, lines))).toContain(reply);
});

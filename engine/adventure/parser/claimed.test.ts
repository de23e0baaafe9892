import { lastReply, play, storyFrom } from '../testing/stories';

const GYM = `
version: 3
title: Gym
summary: A gym.
intro: Impress the judge.
start: gym
carrying: dumbbell
rooms:
  gym: { name: Gym, description: Bare., exits: { north: yard } }
  yard: { name: Yard, description: It is south to the gym., scenery: { Gordon: He is a leek. }, exits: { south: gym } }
things:
  judge: { in: gym, is: person, description: Stern. }
  nan: { in: yard, is: person, description: Kind. }
  dumbbell:
    description: Heavy.
    verbs: [lift, hold, drop, wave, give, get on, wear, tickle]
    uses:
      - { on: judge, verbs: [pass, smile, erase], ends: won, sets: seen, text: You tickle. The judge nods. }
endings:
  won: { outcome: won, text: Gold. }
`;
const gym = storyFrom(GYM);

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
  'wave a rude sign at the judge',
  'tickle judge',
  'rub out judge',
])('“%s” is the use that the story claims', (line) => {
  expect(play(gym, line).state.ending).toBe('won');
});

test('a thing that is used by placing it is put down before a threat', () => {
  const story = storyFrom(
    GYM.replace('verbs: [lift, hold, drop,', 'verbs: [place,').replace(
      'description: Stern.',
      'description: Stern., threat: { appears: Boo., warnings: [Hm.], onPassing: won }',
    ),
  );
  expect(play(story, 'put down the dumbbell').state.flags).toEqual(['seen']);
});

describe('a fairground', () => {
  const fair = storyFrom(
    GYM.replace(
      'things:\n',
      `things:
  machine: { in: gym, kind: scenery, aliases: [drum, noughts], description: It whirls. }
  floss: { description: Pink. }
  stick:
    in: gym
    description: Long.
    verbs: [wind, take a photo]
    uses: [{ on: machine, gives: floss, spends: stick, text: Round it goes. }]
`,
    ),
  );

  test.each([
    ['t stick; wind floss on stick', 'Round it goes.'],
    ['t stick; n; take a photo', 'With what?'],
    ['t stick; n; wind', 'Wind what?'],
    ['put dumbbell on drum', 'Putting the dumbbell on the drum would do nothing.'],
    ['take drum', 'leave the drum alone'],
    ['push drum', 'You give the drum a push.'],
  ])('“%s” is answered in the player’s words', (lines, reply) => {
    expect(lastReply(play(fair, lines))).toContain(reply);
  });

  test('one of several is not shown as a typo', () => {
    expect(lastReply(play(fair, 'x a nought'))).toBe('It whirls.');
  });
});

test.each([
  ['d dumbbell', 'Dropped.'],
  ['n; drop dumbbell', 'Dropped.'],
  ['leave dumbbell by judge', 'Dropped.'],
  ['wave a flag at nan', 'There is no “flag” here.'],
  ['shake peas', 'There are no “peas” here.'],
  ['turn dumbbell around', 'Turning the dumbbell would show you nothing new.'],
  ['n; show dumbbell to Gordon', 'Gordon shows no interest in the dumbbell.'],
  ['n; take dumbbell; x it', 'Heavy.'],
  ['n; give leek to nan', 'You have no such thing to hand.'],
  ['judge the dumbbell', 'I don’t know how to “judge” something.'],
  ['d dumbbell; take all', 'dumbbell: Taken.'],
  ['type 205', 'Nothing here asks for a word or a code.'],
  ['n; break up the dumbbell', 'You think better of breaking the dumbbell.'],
  ['n; turn dumbbell upside down', 'Turning the dumbbell would show you nothing new.'],
  ['take dumbbell', 'You already have the dumbbell.'],
  ['give dumbbell to nan', 'There is no “nan” here.'],
])('“%s” keeps its plain meaning', (lines, reply) => {
  expect(lastReply(play(gym, lines))).toContain(reply);
});

import { createGuide } from '../hints/guide';
import { askForHint, winsByHints } from '../hints/testing/players';
import { checkStory } from '../proof/check';
import { loadStory } from '../story-file/load-story';
import { lastReply, play, storyFrom } from '../testing/stories';
import { needsLockWords } from '../world/locks';
import { type Session, startSession } from './session';

const yamlWith = (fields: string) => `version: 3
title: Office
summary: Two keypads.
intro: Get out.
start: hall
rooms:
  hall:
    name: Hall
    description: A door is north.
    exits:
      west: porch
      north: { to: office, lock: { asks: A keypad glows., opens: It beeps., ${fields} } }
  porch: { name: Porch, description: Wet., exits: { east: hall } }
  office:
    name: Office
    description: Dusty.
    exits:
      south: hall
      north: { to: roof, lock: { asks: A keypad glows., opens: It beeps., code: 1999 } }
  roof: { name: Roof, description: Windy., exits: { south: office } }
things:
  keypad: { in: hall, kind: scenery, description: Worn. }
  red-key: { in: hall, description: Red. }
  blue-key: { in: hall, description: Blue. }
  bell: { in: roof, description: Loud., uses: [{ ends: out, text: It rings. }] }
endings:
  out: { outcome: won, text: Out. }
`;
const lockedBy = (code: string) => storyFrom(yamlWith(`code: ${code}`));
const office = lockedBy('1984');

test.each([
  '1984',
  'u 1984',
  'say 1984',
  'type "1984"!',
  'enter 1984 on the keypad',
  'dial 1-9-8-4',
  'try 1 9 8 4',
  '1, 9, 8, 4',
  'the code is 1984',
  'is it 1984?',
  'punch in 1984',
  'open the door with 1984',
  'set the dial to 1984',
  'use code 1984 on keypad',
  'one nine eight four',
  'please type 1984 into the keypad',
  '１９８４',
  't;1984',
])('“%s” opens a code lock in one turn', (typed) => {
  expect(play(office, typed).state).toMatchObject({ turns: 1, flags: ['hall-unlocked'] });
});

test.each([
  '1984, n',
  'look, 1984, n',
  'look and dial 1-9-8-4 then go north',
  'w. e. enter 1984 on the keypad. n',
  'type 1984 on the keypad and go north',
  'look, try 1984, n',
])('“%s” gives the code within a chain', (line) => {
  expect(play(office, [line]).state.room).toBe('office');
});

test.each([
  ['0042', '0042'],
  ['A113', 'a113'],
  ['A113', 'type a 113'],
  ['AB-12', 'ab 12'],
  ['W3', 'type w 3'],
])('the code %s opens to “%s”', (code, typed) => {
  expect(play(lockedBy(code), typed).state.flags).toEqual(['hall-unlocked']);
});

test.each([
  ['1984', '1948', '“1948” is not the code.'],
  ['1984', 'dial 1-9-8', '“198” is not the code, which has 4 digits.'],
  ['1984', 'say apple', '“APPLE” is not the code, which has 4 digits.'],
  ['1984', 'type', 'The lock wants a code, as in “type CODE”.'],
  ['0042', '42', '“42” is not the code, which has 4 digits.'],
  ['A113', 'u 113', '“113” is not the code, which has 4 characters.'],
  ['A113', 'enter b 113 on the keypad', '“B113” is not the code.'],
])('at %s, “%s” takes no turn and earns no clues', (code, typed, reply) => {
  const session = play(lockedBy(code), typed);
  expect([lastReply(session), session.state.turns]).toEqual([reply, 0]);
});

test('a number stays an answer or a count, even where it is the code', () => {
  expect(play(lockedBy('2'), 't key; 2').state).toMatchObject({ carried: ['blue-key'], flags: [] });
  expect(play(office, 't key; 1').state.carried).toEqual(['red-key']);
  expect(play(lockedBy('W3'), 'w 3').state).toMatchObject({ room: 'porch', flags: [] });
  expect(lastReply(play(office, 'w 30'))).toContain('can be repeated');
});

test.each(['don’t type 1984', 'should I type 1984?', 'w; 1984'])('“%s” opens nothing', (typed) => {
  expect(play(office, typed).state.flags).toEqual([]);
});

test('a code lock draws no word, and shows its clue whole', () => {
  expect(needsLockWords(office, startSession(office, 'seed').state)).toBe(false);
  expect(lastReply(play(office, 'n'))).toMatch(/^A keypad glows.\nAnswer with “type CODE”/);
  const clued = storyFrom(yamlWith('code: ROOM101, clue: The worst room'));
  expect(lastReply(play(clued, 'n'))).toContain('“The worst room”');
});

test('hints uncover a code, and start afresh at the next', () => {
  const guide = createGuide(office);
  let session = startSession(office, 'seed');
  const hint = () => lastReply((session = askForHint(office, guide, session)));
  expect(hint()).toContain('The code is somewhere to be found.');
  expect([hint(), hint(), hint(), hint()]).toEqual([
    'Hint: The code has 4 digits: 1 _ _ _',
    'Hint: The code has 4 digits: 1 9 _ _',
    'Hint: The code has 4 digits: 1 9 8 _',
    'Hint: Type “u 1984”.',
  ]);
  session = play(office, '1984; n', session);
  expect(hint()).toContain('The code is somewhere to be found.');
  expect(hint()).toBe('Hint: The code has 4 digits: 1 _ _ _');
});

test.each(['0042', 'A113', '7', 'X113', 'N 2', 'U2', '1e3', '0x1F'])(
  'hints and the shortest win open the code %s',
  (code) => {
    const story = lockedBy(code);
    const guide = createGuide(story);
    const ask = (session: Session) => askForHint(story, guide, session);
    expect(winsByHints(story, startSession(story, 'seed'), ask)).toBe(true);
    expect(play(story, [checkStory(story).solution.join(', ')]).state.ending).toBe('out');
  },
);

test.each([
  ['word: 1984', 'Write "code: 1984"'],
  ['word: A113, clue: A room', 'Write "code: A113"'],
  ['word: cat, clue: A pet, code: 12', 'not both'],
  ['code: cat', 'no digit'],
  ['code: 1+1', 'digits and letters'],
  ['clue: A year', 'or neither'],
])('a lock with “%s” is refused', (fields, message) => {
  expect(loadStory(yamlWith(fields), 'office')).toMatchObject({
    error: [{ message: expect.stringContaining(message) }],
  });
});

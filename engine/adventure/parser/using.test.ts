import { ATTIC_YAML, attic, lastReply, play, storyFrom } from '../testing/stories';

const UNLOCKED = 'take brass key; unlock hatch with brass key';

test.each([
  'unlock hatch with brass key',
  'unlock hatch',
  'open the hatch',
  'use brass key on hatch',
])('“%s” says that the deed is done, and takes no turn', (line) => {
  const session = play(attic, `${UNLOCKED}; ${line}`);
  expect(lastReply(session)).toBe('That is done already.');
  expect(session.state.turns).toBe(2);
});

test.each(['unlock hatch', `${UNLOCKED}; kick hatch`, `${UNLOCKED}; unlock scroll`])(
  '“%s” ends with a deed that is not done',
  (lines) => {
    expect(lastReply(play(attic, lines))).toMatch(/^You (find no way to open|square up to) the/);
  },
);

test('the author’s reply comes first', () => {
  const story = storyFrom(ATTIC_YAML.replace('hatch: {', 'hatch: {replies: {open: Ajar.}, '));
  expect(lastReply(play(story, `${UNLOCKED}; open hatch`))).toBe('Ajar.');
});

test('two tools that fit are offered as choices', () => {
  const iron = 'iron-key: {in: attic, uses: [{on: hatch, sets: open, text: It grinds.}],';
  const story = storyFrom(ATTIC_YAML.replace('iron-key: {in: attic,', iron));
  const asked = play(story, 'take both key; use hatch');
  expect(lastReply(asked)).toBe('With what, the brass key or the iron key?');
  expect(asked.memory.question?.choices).toEqual(['brass-key', 'iron-key']);
  for (const answer of ['2', 'iron', 'with the iron key']) {
    expect(lastReply(play(story, answer, asked))).toBe('It grinds.');
  }
});

test('a reply asks for a tool only until it is carried', () => {
  const replies = 'hatch: {replies: {push: "It holds. You need a key."}, ';
  const story = storyFrom(ATTIC_YAML.replace('hatch: {', replies));
  expect(lastReply(play(story, 'push hatch'))).toBe('It holds. You need a key.');
  expect(lastReply(play(story, 't brass key; push hatch'))).toBe(
    'It holds. You could use the brass key.',
  );
});

test('a reply that asks for a second thing is not given to a player who has it', () => {
  const uses =
    '[{on: hatch, with: brass-key, sets: open, text: Both turn.}, {on: hatch, text: Bring the other.}]';
  const story = storyFrom(
    ATTIC_YAML.replace('iron-key: {in: attic,', `iron-key: {in: attic, uses: ${uses},`),
  );
  expect(lastReply(play(story, 'take both key; show iron key to hatch'))).toBe('Both turn.');
});

test.each(['put brass key on hatch', 'unlock hatch'])(
  '“%s” is done already, though the use has left new things in place of the old',
  (line) => {
    const story = storyFrom(`
version: 3
title: Hatch
summary: A hatch.
intro: Open it.
start: attic
rooms: { attic: { name: Attic, description: Dusty. } }
things:
  hatch: { in: attic, kind: fixed, description: Shut. }
  brass-key:
    in: attic
    description: Brass.
    uses:
      - { on: hatch, verbs: unlock, spends: [hatch, brass-key], reveals: [open, stuck], text: Click. }
  open: { name: hatch, kind: scenery, description: Open. }
  stuck: { name: brass key, kind: scenery, description: Stuck. }
endings: { won: { outcome: won, text: Out. } }
`);
    expect(lastReply(play(story, `u brass key; ${line}`))).toBe('That is done already.');
  },
);

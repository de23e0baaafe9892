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
    expect(lastReply(play(attic, lines))).toContain('gets you nowhere');
  },
);

test('the author’s reply comes first', () => {
  const story = storyFrom(ATTIC_YAML.replace('hatch: {', 'hatch: {replies: {open: Ajar.}, '));
  expect(lastReply(play(story, `${UNLOCKED}; open hatch`))).toBe('Ajar.');
});

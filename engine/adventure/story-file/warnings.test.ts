import { startSession, submit } from '../play/session';
import { hoard } from '../testing/hoard';
import { shore, SHORE_YAML, storyFrom } from '../testing/stories';
import { warningsOf } from './warnings';

test.each([shore, hoard])('$title has no warnings', (story) => {
  expect(warningsOf(story)).toEqual([]);
});

test.each([
  ['      swim: You tried', '      undo: Never.\n      swim: You tried', 'the game itself answers'],
  ['      swim: You tried', '      save: Never.\n      swim: You tried', 'the game itself answers'],
  ['      eat: Somebody', '      devour, eat: No.\n      eat: Somebody', 'an earlier one answers'],
  ['      eat: Somebody', '      grab: No.\n      eat: Somebody', 'since it can be taken'],
  ['      east: rocks', '      east: { to: rocks, refusal: No. }', 'is never refused'],
  ['      - if: box-open\n        text: It stands', '      - text: It stands', 'never shown'],
  [
    '      - on: ork\n        text: The ork has no',
    '      - text: The ork has no',
    'never reached',
  ],
  ['  shell:\n', '  shell:\n    light: true\n', 'no room is dark'],
  ['The thicket is west.', 'The thicket is west. A cave is east.', 'where there is no exit'],
])('“%s” as “%s” is warned of: %s', (from, to, warning) => {
  expect(warningsOf(storyFrom(SHORE_YAML.replace(from, to)))).toEqual([
    expect.objectContaining({ message: expect.stringContaining(warning) }),
  ]);
});

test('a thing may reply to the verb of a control, and is not warned of', () => {
  const story = storyFrom(SHORE_YAML.replace('      eat: Somebody', '      undo: No knot.\n$&'));
  const replier = story.things.find(({ replies }) =>
    replies.some(({ verbs }) => verbs.includes('undo')),
  );
  const { transcript } = ['e', `undo ${replier?.name}`].reduce(
    (session, line) => submit(story, session, line),
    startSession(story, ''),
  );
  expect(transcript.at(-1)?.paragraphs).toEqual([{ kind: 'text', text: 'No knot.' }]);
  expect(warningsOf(story)).toEqual([]);
});

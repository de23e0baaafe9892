import { seededRandom } from '../../random';
import { withLockWords } from '../play/lock-words';
import { type Session, startSession } from '../play/session';
import { finish } from '../proof/search';
import { vaultStory } from '../proof/testing/planted';
import { hoard } from '../testing/hoard';
import { lastReply, play, shore } from '../testing/stories';
import { SHORE_DEATH } from '../testing/walkthroughs';
import { createGuide } from './guide';
import { rewind, withDeadEnd } from './messages';
import { askForHint, wander, winsByHints } from './testing/players';

const WORDS = ['zebra', 'tulip'].map((word) => ({ word, definition: 'a living thing' }));

test('a restart begins the hints again, though the transcript keeps the old ones', () => {
  const story = vaultStory();
  const guide = createGuide(story);
  const first = askForHint(story, guide, startSession(story, 'seed'));
  expect(lastReply(askForHint(story, guide, play(story, 'restart', first)))).toBe(lastReply(first));
});

test('hints go from a nudge to the place to each command, and start again at a new goal', () => {
  const story = vaultStory();
  const guide = createGuide(story);
  let session = startSession(story, 'seed');
  const hints = ['', '', '', 't key', 'e', 'u key'].map((line) => {
    session = askForHint(story, guide, play(story, line ? [line] : [], session));
    return lastReply(session);
  });
  expect(hints).toEqual([
    'Hint: Doors have keys.\nAsk again for a stronger hint.',
    'Hint: Try the key on the door (Yard).',
    'Hint: Type “t key”.',
    'Hint: Type “e”.',
    'Hint: Type “u key”.',
    expect.stringContaining('a use that you haven’t tried'),
  ]);
});

test('a lock gives up its word letter by letter', () => {
  const story = vaultStory();
  const [hall, ...rooms] = story.rooms;
  const exits = { e: { to: 'yard', lock: { asks: 'Word?', opens: 'Yes.' } } };
  const locked = { ...story, rooms: [{ ...hall!, exits }, ...rooms] };
  let session = withLockWords(locked, startSession(locked, 'seed'), WORDS);
  const ends = ['Z _ _ _ _', 'Z E _ _ _', 'Z E B _ _', 'Z E B R _', 'Type “u zebra”.'];
  for (const end of ends) {
    session = askForHint(locked, createGuide(locked), session);
    expect(lastReply(session)).toContain(end);
  }
});

test('after a death, the hint is to undo', () => {
  const session = askForHint(shore, createGuide(shore), play(shore, SHORE_DEATH));
  expect(lastReply(session)).toContain('“undo”');
});

test.each([0, 1, 30])('a dead end offers the last winnable turn, %i round trips on', (trips) => {
  const story = vaultStory({ keyUse: '{in: hall, spends: key, text: It snaps.}' });
  const stuck = play(story, `t key;u key${';e;w'.repeat(trips)}`);
  const turns = finish(createGuide(story).turnsBackToWinnable(stuck.state, stuck.history));
  expect(turns).toBe(1 + 2 * trips);
  const told = withDeadEnd(stuck, turns);
  expect(withDeadEnd(told, turns)).toBe(told);

  const offered = /“(.+)”/.exec(lastReply(told))![1]!;
  for (const back of [play(story, [offered], told), rewind(story, told, Number(turns))]) {
    expect(back.state).toEqual(play(story, 't key').state);
    expect(lastReply(withDeadEnd(play(story, 'u key', back), 1))).toContain('no longer be won');
  }
});

test.each([shore, hoard])('following the hints wins $title from random play', (story) => {
  const guide = createGuide(story);
  const random = seededRandom('hints');
  const opening = withLockWords(story, startSession(story, 'seed'), WORDS);
  const ask = (session: Session) => askForHint(story, guide, session);
  for (let game = 0; game < 4; game++) {
    expect(winsByHints(story, wander(story, guide, opening, random), ask)).toBe(true);
  }
});

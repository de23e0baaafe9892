import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { withVersion, readVersioned } from '../../formats/format';
import { parseBank } from '../../words/bank';
import { meaningOf, parseDictionary } from '../../words/dictionary';
import { ALPHABET } from '../../words/letters';
import { loadStory } from '../story-file/load-story';
import { ADVENTURE_SAVE, restoreSession, toSave } from './session-save';
import { lastReply, play, storyFrom } from '../testing/stories';
import { needsLockWords } from '../world/locks';
import { withLockWords, withSeededLockWords } from './lock-words';
import { type Session, startSession } from './session';
import { viewOf } from './view';

const YAML = readFileSync(join(__dirname, '../fixtures/vault.yaml'), 'utf8');
const vault = storyFrom(YAML, 'vault');
const read = (file: string) => readFileSync(join(__dirname, '../../../wordlists', file), 'utf8');
const dictionary = parseDictionary(
  [...ALPHABET].map((letter) => read(`english/definitions/${letter}.tsv`)).join(''),
);
const BANK = parseBank(read('english/answers.tsv')).value.map((answer) => ({
  ...answer,
  definition: meaningOf(answer.word, dictionary)?.definition,
}));

const defined = (...words: string[]) =>
  words.map((word) => ({ word, definition: `what ${word}s are` }));
const WORDS = defined('science', 'apple');
const start = withLockWords(vault, startSession(vault, 'seed'), WORDS);
const atLock = play(vault, 't lamp; n', start);
const wordsIn = ({ state }: Session) => Object.values(state.words ?? {}).map(({ word }) => word);
const seeded = (seed: string) => withSeededLockWords(vault, startSession(vault, seed), BANK);

test.each(['look', 'n'])('“%s” at a lock shows its masked definition', (typed) => {
  const session = play(vault, typed, atLock);
  expect(lastReply(session)).toContain('The door wants a word.\nThe word means: “what ___ are”');
  expect(session.state).toBe(atLock.state);
});

test.each([
  'u science',
  'say science',
  'SAY "Science"!',
  'answer ‘science’',
  'answer: science',
  'science',
  '“science”',
  'u;science',
  'please say the word science to the door',
  'the answer is science',
  'use science on door',
  'it is science',
  'I think it’s science',
  'could it be science?',
  'my guess is science',
  'how about science?',
  'a science',
  'is it a science?',
  'maybe it’s the science',
  'say science please',
])('“%s” opens it in one turn', (typed) => {
  const session = play(vault, typed, atLock);
  expect(lastReply(session)).toBe('The door swings.');
  expect(session.state).toMatchObject({ turns: 3, flags: ['hall-unlocked'] });
});

test.each([
  ['u computer', '2 in the word, 1 in place, too long'],
  ['computer', '2 in the word, 1 in place, too long'],
  ['say sceince', '7 in the word, 5 in place, right length'],
  ['u lamq', '0 in the word, 0 in place, too short'],
  ['quiet', '2 in the word, 2 in place, too short'],
  ['say lamp', '0 in the word'],
  ['u gold', '0 in the word'],
  ['say never', '3 in the word'],
  ['u twice', '3 in the word'],
  ['say please', '3 in the word'],
  ['say north', '1 in the word'],
  ['it is computer', '2 in the word'],
  ['an instrument', '“instrument” is not the word'],
  ['is it water?', '“water” is not the word'],
  ['is it a lamp?', '“lamp” is not the word'],
  ['it’s gold', '“gold” is not the word'],
  ['say a violin', '“violin” is not the word'],
  ['maybe a ring', '“ring” is not the word'],
  ['gold', '“gold” is not the word'],
  ['fire truck', 'one word'],
  ['say', 'one word'],
  ['say open sesame', 'one word'],
  ['answer 42', 'one word'],
  ['say pear then s', 'leave the rest undone'],
  [`say ${'a'.repeat(41)}`, '40 letters at most'],
])('“%s” is a wrong answer, and takes no turn', (typed, clue) => {
  const session = play(vault, typed, atLock);
  expect(lastReply(session)).toContain(clue);
  expect(session.state).toBe(atLock.state);
  expect(session.request).toBeUndefined();
});

test.each([
  'n. u science. n',
  'go north and answer science, then go north',
  'n, say "science" and n',
  'n. science. n',
])('“%s” answers within a chain', (line) => {
  expect(play(vault, [line], start).state).toMatchObject({ room: 'stair', turns: 3 });
});

test.each(['don’t say science', 'should I say science?'])('“%s” does nothing', (line) => {
  expect(play(vault, line, atLock).state).toBe(atLock.state);
});

test.each(['u lamp', 'use the lamp', 'x lamp; u it', 'u; lamp'])('“%s” uses the thing', (typed) => {
  expect(play(vault, typed, atLock).state.flags).toEqual(['lit']);
});

test.each([
  'take sword',
  'tkae sword',
  'x fire truck',
  'eat gold',
  'kick the bucket',
  'polish lamp',
  'frob door',
  'the lamp',
  'take',
  'how about south',
  'maybe drop lamp',
  'go home',
  'enter vault',
  'what now',
  'where am i',
  'no',
  'yes',
  's 2',
])('“%s” is left to the parser', (typed) => {
  expect(lastReply(play(vault, typed, atLock))).not.toMatch(/is not the word|wants one word/);
});

test('the word does nothing away from its lock', () => {
  expect(play(vault, 'say science', start).state).toBe(start.state);
  expect(lastReply(play(vault, 'u science; n; u science', atLock))).toContain('is not the word');
});

test('an open lock stays open, and a door on the same exit stays shut', () => {
  const session = play(vault, 'u science; n; u apple; e', atLock);
  expect(lastReply(session)).toBe('It is too dark.');
  expect(lastReply(play(vault, 's', session))).toBe('Hall\nThe door is ajar.');
  expect(play(vault, 'u lamp; e; u gold', session).state.ending).toBe('rich');
});

test('the view shows a lock until it opens', () => {
  const view = (session: Session) => viewOf(vault, session.state);
  expect(view(atLock)).toMatchObject({ lock: 'word', exits: [{ shut: true }, { shut: false }] });
  expect(view(play(vault, 'u science', atLock))).toMatchObject({
    lock: null,
    exits: [{ shut: false }, { shut: false }],
  });
});

test('a word is passed over if it means something, is taken, or has no definition', () => {
  const unfit = defined('take', 'north', 'lamp', 'meadow', 'please', 'twice', 'okay', 'ice cream');
  const candidates = [{ word: 'pear', definition: null }, ...unfit, ...defined('fig', 'fig')];
  const session = withLockWords(vault, startSession(vault, 'seed'), candidates);
  expect(wordsIn(session)).toEqual(['fig']);
  expect(needsLockWords(vault, session.state)).toBe(true);
  expect(wordsIn(withLockWords(vault, session, defined('fig', 'plum')))).toEqual(['fig', 'plum']);
});

test('a word that comes late is announced, and outlives undo and a save', () => {
  const waiting = play(vault, 'n; say science');
  expect(lastReply(waiting)).toContain('not arrived yet');
  const session = withLockWords(vault, waiting, WORDS);
  expect(lastReply(session)).toContain('what ___ are');
  const json = JSON.stringify(withVersion(ADVENTURE_SAVE, toSave(session)));
  const save = readVersioned(ADVENTURE_SAVE, JSON.parse(json));
  const restored = save.ok ? restoreSession(vault, save.value) : save;
  expect(restored.ok && wordsIn(play(vault, 'undo', restored.value))).toEqual(['science', 'apple']);
});

test('a restart draws new words, and undoing it brings the old ones back', () => {
  const first = play(vault, 'n', seeded('a'));
  const second = withSeededLockWords(vault, play(vault, 'restart', first), BANK);
  expect(wordsIn(second)).toHaveLength(2);
  expect(wordsIn(second)).not.toEqual(wordsIn(first));
  expect(wordsIn(play(vault, 'undo; undo', second))).toEqual(wordsIn(first));
});

test('every seed gives two different words, the same each time, that open the locks', () => {
  fc.assert(
    fc.property(fc.string(), fc.constantFrom('u ', 'say ', ''), (seed, verb) => {
      const session = seeded(seed);
      const [one, two] = wordsIn(session);
      expect(one).not.toBe(two);
      expect(wordsIn(seeded(seed))).toEqual([one, two]);
      const line = `t lamp. u lamp. n. ${verb}${one}. n. ${verb}${two}. e. u gold`;
      expect(play(vault, line, session).state.ending).toBe('rich');
    }),
  );
});

test.each([
  ['{to: stair, lock', '{refusal: No., lock', 'needs a "to"'],
  ['south: yard', 'south: {to: yard, lock: {asks: A., opens: B.}}', 'only one "lock"'],
  [', opens: The door swings.', '', '"opens" is missing.'],
])('“%s” changed to “%s” is refused', (from, to, message) => {
  expect(loadStory(YAML.replace(from, to), 'vault')).toMatchObject({
    error: [{ message: expect.stringContaining(message) }],
  });
});

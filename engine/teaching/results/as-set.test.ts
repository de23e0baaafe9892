import { passElements, SCORE } from '../../export/scorm/report';
import type { Prompt } from '../../task';
import { scoreOf, withAnswer } from '../practice/pass';
import type { Device } from '../practice/question';
import type { Pass } from '../practice/saves';
import { ask, sourceWith } from '../practice/testing/lists';
import { gridOf } from './grid';
import { toHandInCode, withWords } from './hand-in-link';
import { parseHandInCode } from './testing/hand-ins';

const HALF = ['otter|A river animal', 'vole|A small rodent', 'because', 'said'];
const BARE = ['because', 'said'];
const NO_VOICE = { wordsIn: null };
const UNSPEAKABLE = { wordsIn: null, isUnspeakable: true };

function played(language: string | null, rows: string[], prompt: Prompt, device: Partial<Device>) {
  const source = sourceWith(language, rows);
  const { entries } = source;
  const [task, keys] = [{ step: 'type', prompt } as const, entries.map(({ key }) => key)];
  const pass = entries.reduce<Pass>(
    (before, entry) => {
      const question = ask({ ...source, entries: [entry, ...entries] }, 'type', prompt, device);
      return withAnswer(before, { ...question, isRight: true });
    },
    { id: 'pass', list: 'own/a', task, queue: keys, results: [] },
  );
  return { entries, keys, task, pass };
}

test.each([
  ['en', HALF, 'definition', {}, true],
  ['en', BARE, 'definition', {}, true],
  ['en', HALF, 'reverse', {}, true],
  ['fr', ['taxi|a taxi', 'le chat|the cat'], 'definition', NO_VOICE, true],
  [null, HALF, 'definition', UNSPEAKABLE, true],
  [null, HALF, 'voice', UNSPEAKABLE, true],
  [null, HALF, 'voice', NO_VOICE, false],
  ['en', HALF.slice(0, 3), 'definition', NO_VOICE, false],
  ['en', HALF, 'voice', NO_VOICE, false],
  ['en', BARE, 'voice', NO_VOICE, false],
] as const)(
  'in %s, %j set by %s on the device %j is as set: %s, and has a grade',
  (language, rows, prompt, device, expected) => {
    const { entries, keys, task, pass } = played(language, [...rows], prompt, device);
    const read = parseHandInCode(toHandInCode('Ada', scoreOf(pass, task), keys));
    const handIns = read.ok ? [withWords(read.value, keys)!] : [];
    expect(gridOf(handIns, entries, task).rows[0]?.isAsSet).toBe(expected);
    const list = { id: pass.list, words: [], entries, language, task };
    expect(passElements(pass, list, [])[SCORE]).toBe('100');
  },
);

test('with nothing set, a prompt that no word was asked by is not named', () => {
  expect(scoreOf(played(null, BARE, 'voice', UNSPEAKABLE).pass).task?.prompt).toBe('look');
});

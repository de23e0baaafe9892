import fc from 'fast-check';
import { seededRandom } from '../../random';
import { readVersioned } from '../../formats/format';
import { gradeByEstimate } from '../../words/difficulty';
import { align, countLetters, isSpelledRight, specialLetters } from './answer';
import progressV1 from './fixtures/progress-v1.json';
import settingsV1 from './fixtures/settings-v1.json';
import { isOver, scoreOf, withMissedAgain } from './pass';
import { answered, PRACTICE_SAVE, resume, startPass } from './progress';
import { clueOf, fitsDictionary, promptFor } from './prompt';
import { PRACTICE_SETTINGS_SAVE } from './settings';

const WORDS = ['otter', 'vole', 'heron', 'badger', 'stoat', 'newt'];
const [MONDAY, TUESDAY] = ['2026-12-21', '2026-12-22'];
const on = (today: string, words = WORDS) => ({
  list: 'own/a',
  words: gradeByEstimate(words.map((word) => ({ word, definition: null }))),
  today,
  passId: today,
  random: seededRandom(today),
});

/** Plays a pass to its end, missing each of these words once. */
function finish(start, misses: string[] = []) {
  const toMiss = new Set(misses);
  let progress = start;
  while (!isOver(progress.pass))
    progress = answered(progress, !toMiss.delete(progress.pass.queue[0]), progress.date);
  return progress;
}

test.each([
  ['der hund ', 'der Hund', 'de', true],
  ['qué tal', '¿Qué tal?', 'es', true],
  ['que tal', '¿Qué tal?', 'es', false],
  ['cafe\u0301', 'café', null, true],
  ['strasse', 'Straße', 'de', false],
  ['STRASSE', 'Straße', 'de', true],
  ['strasse', 'Straße', 'de-CH', true],
  ['la soeur', 'la sœur', 'fr', true],
  ['l’œuf', "l'oeuf", null, true],
  ['oeuf', 'Œuf', 'fr', true],
  ['la seur', 'la sœur', 'fr', false],
  ['ex aequo', 'ex æquo', 'fr', true],
  ['laere', 'lære', 'da', false],
  ['ijs', 'ĳs', 'nl', true],
  ['ｃａｔ', 'cat', 'en', true],
  ['ştiu', 'știu', 'ro', true],
  ['l´eau', "l'eau", 'fr', true],
  ['l`eau', "l'eau", 'fr', true],
  ['l′eau', "l'eau", 'fr', true],
  ["o'zbek", 'oʻzbek', 'uz', true],
  ['arc−en–ciel', 'arc-en-ciel', 'fr', true],
  ['ışık', 'IŞIK', 'tr', true],
  ['işik', 'IŞIK', 'tr', false],
  ['ΟΔΌΣ', 'οδός', 'el', true],
  ['don’t', "don't", 'en', true],
  ['its', "it's", 'en', false],
  ['ice  cream', 'ice-cream', 'en', true],
  ['alot', 'a lot', 'en', false],
  ['שלום', 'שָׁלוֹם', 'he', true],
])('%s for %s in %s: %s', (typed, written, language, isRight) => {
  expect(isSpelledRight(typed, written, language)).toBe(isRight);
});

test.each([
  ['febuary', 'February', [{ kind: 'missing', typed: '', right: 'r' }]],
  ['untill', 'until', [{ kind: 'extra', typed: 'l', right: '' }]],
  ['seperate', 'separate', [{ kind: 'wrong', typed: 'e', right: 'a' }]],
  ['ano', 'año', [{ kind: 'accent', typed: 'n', right: 'ñ' }]],
])('%s differs from %s in one place', (typed, written, differences) => {
  expect(align(typed, written, null).filter(({ kind }) => kind !== 'same')).toEqual(differences);
});

test('an alignment holds both texts, and shows a difference just when the answer is wrong', () => {
  const text = fc.stringMatching(/^[abéeE]{0,5}$/);
  fc.assert(
    fc.property(text, text, (typed, written) => {
      const columns = align(typed, written, null);
      expect(columns.map((column) => column.typed).join('')).toBe(typed);
      expect(columns.map((column) => column.right).join('')).toBe(written);
      expect(columns.every(({ kind }) => kind === 'same')).toBe(
        isSpelledRight(typed, written, null),
      );
    }),
    { seed: 1 },
  );
});

test.each([
  ['la sœur', 6],
  ['Straße', 6],
  ["l'eau", 4],
  ['학교', 2],
])('%s has %i letters', (written, count) => {
  expect(countLetters(written)).toBe(count);
});

test('the keys are the letters beyond a–z', () => {
  expect(specialLetters(['¿qué tal?', 'año', 'café', 'sœur'], 'es')).toEqual(['é', 'ñ', 'œ']);
});

test('a pass scores the first try at each word, and a retry asks only the missed', () => {
  fc.assert(
    fc.property(fc.subarray(WORDS), (misses) => {
      const { pass } = finish(startPass(undefined, on(MONDAY)), misses);
      const { results } = scoreOf(pass);
      expect(results.map(({ word }) => word).sort()).toEqual([...WORDS].sort());
      expect(results.filter(({ isRight, isMended }) => !isRight && isMended)).toHaveLength(
        misses.length,
      );
      expect(withMissedAgain(pass).queue.sort()).toEqual([...misses].sort());
    }),
    { seed: 1 },
  );
});

test('a missed word comes first until it is right on a later day', () => {
  const monday = finish(startPass(undefined, on(MONDAY)), ['newt']);
  expect(resume(monday, on(MONDAY))).toBe(monday);
  const again = finish(startPass(monday, on(MONDAY)));
  const tuesday = resume(again, on(TUESDAY));
  expect([tuesday.pass.queue[0], tuesday.previous]).toEqual(['newt', again.pass]);
  expect(finish(tuesday).missed).toEqual([]);
});

test('an unfinished pass goes on the next day with its missed word', () => {
  const monday = answered(startPass(undefined, on(MONDAY)), false, MONDAY);
  const { pass } = resume(monday, on(TUESDAY));
  expect([pass.id, pass.queue[0]]).toEqual([MONDAY, monday.missed[0].word]);
});

test('a pass follows an edit of its list', () => {
  const done = finish(startPass(undefined, on(MONDAY)));
  expect(resume(done, on(MONDAY, ['otter', 'mink'])).pass).toMatchObject({
    queue: ['mink'],
    results: [{ word: 'otter', isRight: true }],
  });
});

test('a long list comes in sets of ten, with no repeat until it is used up', () => {
  const long = on(
    MONDAY,
    WORDS.flatMap((word) => [...'abcdefghijklmnopqrst'].map((end) => word + end)),
  );
  let progress;
  const sets = Array.from({ length: 12 }, () => (progress = finish(startPass(progress, long))));
  expect(new Set(sets.flatMap(({ pass }) => pass.results.map(({ word }) => word))).size).toBe(120);
});

test.each([
  ['definition', true, true, 'definition'],
  ['definition', false, true, 'voice'],
  ['definition', false, false, 'look'],
  ['voice', true, false, 'definition'],
  ['look', true, true, 'look'],
] as const)('%s, with a definition %s and a voice %s', (chosen, definition, voice, prompt) => {
  expect(promptFor(chosen, { definition, voice })).toBe(prompt);
});

test('a clue never holds its word', () => {
  expect(clueOf('otter', 'Otters swim')).toBe('___ swim');
  expect(clueOf('学校', '学校に行く')).toBe('___に行く');
  expect(clueOf('学校', '学校に行く', 'ja')).toBeNull();
  expect(clueOf('taxi', 'Taxi!')).toBeNull();
});

test('a clue is blanked by the rules of its own language', () => {
  expect(clueOf('bateau', 'Il avance sur l’eau', 'fr')).toBe('Il avance sur l’eau');
  expect(clueOf('bailar', 'Hacer un baile con música', 'es')).toBe('Hacer un ___ con música');
});

test.each([
  ['die hand', 'the hand', 'the hand'],
  ['der rote ball', 'the red ball', 'the red ball'],
  ['to plan', 'planen', 'planen'],
  ['the rose', 'eine Rose', 'eine Rose'],
  ['hand', 'the hand', null],
  ['bus', 'A big red bus', 'A big red ___'],
  ['on', 'one', 'one'],
])('a clue leaves something to go by: %s, “%s”', (word, definition, clue) => {
  expect(clueOf(word, definition)).toBe(clue);
});

test.each([
  ['je joue au tennis', 'I play tennis', 'fr'],
  ['je joue au tennis', 'I play tennis', null],
  ['ich spiele hockey', 'I play hockey', null],
  ['i play tennis', 'Je joue au tennis', 'en'],
  ['i play tennis', 'Ich spiele Tennis', null],
  ['jugar al golf', 'play golf', 'es'],
  ['jag spelar tennis', 'I play tennis', 'sv'],
  ['la raquette de tennis', 'a tennis racket', 'fr'],
  ['une orange pressée', 'fresh orange juice', 'fr'],
  ['el hospital', 'the hospital where you were born', 'es'],
  ['éléphant', 'elephant', 'fr'],
])('the translation of %s, “%s”, stays whole in %s', (word, clue, language) => {
  expect(clueOf(word, clue, language)).toBe(clue);
});

test('a translation that spells out the answer is no clue', () => {
  expect(clueOf('taxi', 'Taxi!', 'fr')).toBeNull();
  expect(clueOf('hotel', 'a hotel or an inn', 'de')).toBeNull();
});

test('an English word that looks foreign is still blanked', () => {
  const list = ['den', 'van', 'e-mail'].map((word) => ({ word, definition: null }));
  expect(clueOf('den', 'The dens of foxes', null, list)).toBe('The ___ of foxes');
  expect(clueOf('e-mail', 'Mail for the computer', null, list)).toBe('___ for the computer');
});

test('the rest of a list tells the language of a clue with no small words', () => {
  const [word, clue] = ['chocolat', 'very dark chocolate'];
  expect(clueOf(word, clue, null, [{ word: 'le lait', definition: 'the milk' }])).toBe(clue);
  expect(
    clueOf('chaton', 'Très jeune chat', 'fr', [{ word: 'veau', definition: 'Un bovin' }]),
  ).toBe('Très jeune ___');
});

test('a list with too few English words is not taken for English', () => {
  expect(fitsDictionary(['chat', 'chien'], new Set(['chat']))).toBe(false);
});

test('version 1 saves open', () => {
  expect(readVersioned(PRACTICE_SAVE, progressV1)).toEqual({ ok: true, value: progressV1.data });
  expect(readVersioned(PRACTICE_SETTINGS_SAVE, settingsV1)).toEqual({
    ok: true,
    value: settingsV1.data,
  });
});

import { createAdvisor, PARS } from './registry/advisors';
import { boardOf } from './twogg/game';
import { twogg } from './twogg/twogg';
import { deduce } from './wordle/deductions/deduce';
import { keyRows } from './wordle/keyboard';
import { objectionTo } from './wordle/objection';
import { shownOf } from './wordle/shown';
import { wordle } from './wordle/wordle';
import { alphabetOf } from '../words/alphabet';
import { gradeByEstimate } from '../words/difficulty';
import { capitalOf, keyOf, lettersOf } from '../words/letters';
import { parseWord } from '../words/word';
import { playOut } from './advisor';
import { type Game, newGame, type Rules } from './game';

/** The language, the word, a guess, and whether it wins. */
const CASES: [string | null, string, string, boolean][] = [
  ['es', 'año', 'ano', false],
  ['es', 'camión', 'camion', true],
  ['fr', 'élève', 'eleve', true],
  ['fr', 'cœur', 'coeur', true],
  ['de', 'straße', 'STRASSE', true],
  ['de', 'Bär', 'bar', false],
  ['sv', 'får', 'far', false],
  ['pl', 'żal', 'zal', false],
  ['tr', 'şişe', 'sise', false],
  ['tr', 'ışık', 'IŞIK', true],
  ['ru', 'мой', 'мои', false],
  ['ru', 'ёлка', 'елка', true],
  ['el', 'λόγος', 'ΛΟΓΟΣ', true],
  ['he', 'שלום', 'שלומ', true],
  ['hi', 'दिल', 'दाल', false],
  ['ja', 'かぎ', 'かき', false],
  ['vi', 'bạn', 'bán', false],
  [null, 'café', 'cafe', true],
  [null, 'мой', 'мои', false],
  [null, 'दिल', 'दाल', false],
  ['da', 'år', 'ar', false],
  ['da', 'æble', 'aeble', false],
  ['fi', 'pää', 'paa', false],
  ['cs', 'řeka', 'reka', false],
  ['hu', 'tűz', 'tuz', false],
  ['ro', 'ţară', 'țară', true],
  ['ro', 'țară', 'tara', false],
  ['uk', 'їжак', 'іжак', false],
  ['ar', 'أَسَد', 'اسد', true],
  ['th', 'ข้าว', 'ขาว', false],
  ['ko', '과일', 'ㄱㅗㅏㅇㅣㄹ', true],
  ['ja', 'パン', 'ぱん', true],
  ['ta', 'பூனை', 'பனை', false],
  ['ja', '日本', '本日', false],
];

function after(rules: Rules, start: Game, guesses: readonly string[]) {
  return guesses.reduce((game, input) => {
    const next = rules.guess(game, input);
    return next.ok ? next.value : game;
  }, start);
}

describe.each(CASES)('in %s, %s against %s', (language, word, guess, wins) => {
  const game = newGame(word, language);

  test(wins ? 'wins' : 'doesn’t win', () => {
    expect(wordle.status(after(wordle, game, [guess])) === 'won').toBe(wins);
  });

  test('both games can be won on the keys, which don’t give the word away', () => {
    const keys = keyRows(alphabetOf([word], language), language).flat();
    const letters = lettersOf(word, language);
    expect(keys).toEqual(expect.arrayContaining(letters));
    expect(keys.length).toBeGreaterThanOrEqual(22);
    expect(keys.map((key) => keyOf(key, language))).toEqual(keys);
    expect(twogg.status(after(twogg, game, letters))).toBe('won');
    expect(wordle.status(after(wordle, game, [letters.join('')]))).toBe('won');
  });

  test('the solvers find the word, and it has a par', () => {
    const spellings = [word, keyOf(guess, language)];
    const words = gradeByEstimate(
      spellings.map((one) => ({ word: one, definition: null })),
      language,
    );
    for (const rules of [twogg, wordle]) {
      const advisor = createAdvisor(rules, words, {}, language);
      const played = playOut(rules, advisor, word, language).game;
      expect(rules.status(played)).toBe('won');
      expect(advisor.review(played).moves).toHaveLength(played.guesses.length);
    }
    expect(PARS.wordle(word, spellings, language)).toBeLessThanOrEqual(2);
  });

  test('the assist and the warning agree with the word', () => {
    const shown = shownOf({ ...after(wordle, game, [guess]), colouredTurns: [1] });
    const { present, absent } = deduce(shown);
    const letters = lettersOf(word, language);
    expect(present.length).toBeGreaterThan(0);
    expect(letters).toEqual(expect.arrayContaining(present));
    expect(absent.filter((letter) => letters.includes(letter))).toEqual([]);
    expect(objectionTo(shown, word)).toBeUndefined();
  });
});

test('Turkish has two kinds of i', () => {
  expect(parseWord('IŞIK İzi', 'tr')).toEqual({ ok: true, value: 'ışık izi' });
  expect([...'iı'].map((letter) => capitalOf(letter, 'tr'))).toEqual([...'İI']);
});

test('punctuation shows from the start', () => {
  expect(boardOf('¿qué tal?', ['e'], 'es')).toBe('¿__é ___?');
});

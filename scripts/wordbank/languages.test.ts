import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '@engine/random';
import { simulatedPlayer, winRate } from '@engine/guessing/twogg/simulated-player';
import { alphabetOf } from '@engine/words/alphabet';
import { BANKS, keysOfLines } from '@engine/words/bank';
import { keyOf } from '@engine/words/letters';
import { maskDefinition } from '@engine/words/mask';
import { isTranslation } from '@engine/words/translation';
import { FAMILIARITIES, type Word } from '@engine/words/word';
import { readBuiltInList } from '../../apps/cli/content/banks';

const ROOT = join(__dirname, '../..');
const EVERYDAY = {
  es: 'hola ahora niños comíamos leche móvil kilo pingüino',
  fr: 'oui toujours enfants mangeons pomme cœur ordinateurs',
  de: 'nicht immer heute Kinder gegessen Straße Handy Fußball',
};

describe.each(BANKS.slice(1))('the $id bank', (bank) => {
  const { id, language } = bank;
  const key = ({ word }: Pick<Word, 'word'>) => keyOf(word, language);
  let answers: readonly Word[];
  beforeAll(async () => {
    answers = readBuiltInList(ROOT, bank).words;
  });

  test('has 2,000 answers that no guess confuses, each defined and labelled', () => {
    expect(new Set(answers.map(key)).size).toBe(answers.length);
    expect(answers.filter(({ length }) => length >= 4).length).toBeGreaterThanOrEqual(2000);
    expect(answers.filter((word) => !word.definition || !word.partsOfSpeech?.length)).toEqual([]);
    for (const level of FAMILIARITIES)
      expect(answers.filter((word) => word.familiarity === level).length).toBeGreaterThan(500);
  });

  test('gives a capital to German nouns, and to nothing else', () => {
    const needsCapital = (word: Word) => language === 'de' && word.partsOfSpeech![0] === 'noun';
    expect(answers.filter((word) => !!word.written !== needsCapital(word))).toEqual([]);
  });

  test('accepts its answers and everyday forms as guesses', () => {
    const text = readFileSync(join(ROOT, `wordlists/${id}/guesses.txt`), 'utf8');
    const accepted = new Set(keysOfLines(text, language));
    const everyday = EVERYDAY[language].split(' ').map((word: string) => ({ word }));
    expect([...answers, ...everyday].filter((word) => !accepted.has(key(word)))).toEqual([]);
  });

  test('has no hint that holds its word, or that is left with no meaning', () => {
    const faulty = answers.filter((answer) => {
      const hint = maskDefinition(answer.word, answer.definition!, language);
      const tokens = hint.match(/\p{L}+/gu)!.map((word) => key({ word }));
      const holdsWord = (token: string) =>
        answer.length > 3 ? token.includes(key(answer)) : token.startsWith(key(answer));
      return tokens.some(holdsWord) || tokens.filter(({ length }) => length > 2).length < 2;
    });
    expect(faulty).toEqual([]);
  });

  test('has no definition that passes for a translation, but one that lists the vowels', () => {
    const misread = answers.filter((one) => isTranslation(one.word, one.definition!, language));
    expect(misread.filter(({ word }) => !['voyelle', 'vokal'].includes(word))).toEqual([]);
  });

  test('on a fresh seed, lets the player win 95% of easy games and at most 40% of hard ones', () => {
    const keys = answers.map(key);
    const player = simulatedPlayer(keys, alphabetOf(keys, language));
    const random = seededRandom('not the grading seed');
    const wonAt = (level: string, games: number) => {
      const words = answers.filter(({ difficulty }) => difficulty === level);
      const rates = words.map((word) => winRate(player, key(word), games, random));
      return rates.reduce((sum, rate) => sum + rate) / rates.length;
    };
    expect(wonAt('easy', 10)).toBeGreaterThanOrEqual(0.95);
    expect(wonAt('hard', 100)).toBeLessThanOrEqual(0.4);
  });
});

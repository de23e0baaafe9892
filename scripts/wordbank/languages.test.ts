import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BANK_FILES } from '@engine/site';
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
  es: `hola ahora niños comíamos leche móvil kilo pingüino kilos ponte dejarme desayunamos
    infusiones`,
  fr: `oui toujours enfants mangeons pomme cœur ordinateurs parapluies framboises dessinons
    sautaient`,
  de: `nicht immer heute Kinder gegessen Straße Handy Fußball krumm krummen selig Sauce Serum
    Knoblauch stumpf achtzehn Kirchturm Kochbuch aufnahm flüsterte Himbeeren gemütlichen schwimm`,
};
const NAMES_AND_ENGLISH = {
  es: 'michael sarah washington the you',
  fr: 'michael sarah washington you with',
  de: 'thomas michael schmidt hoffmann berlin freiburg wiesbaden the you with',
};
const OFFENSIVE = {
  es: `puta putas putita mierdas joder jodido jódete follando cagué cabronazo gilipollez maricones
    pendeja sudacas fuck shit`,
  fr: `putes merdique emmerdeuses salopes conne connards enculés baisait foutez chiante nègres
    bougnoule pédés fuck shit`,
  de: `Arschlöcher verarscht Scheißkerl beschissen gefickt Fotzen Huren Nutten verpiss Schlampen
    Negerin Zigeuner Schwuchteln fucking bullshit`,
};
const HARMLESS = {
  es: 'leche huevos pato conejo coger tirar vete cono año pollo zorro jota viola computadora',
  fr: 'faire mettre bonne vieille queue sauter cône violent salopette pissenlit culotte pédale',
  de: 'Vögel Marsch Barsch Nachbarschaft Ansporn nackt Puffer dick Dreck wog Sextett Mongole',
};

describe.each(BANKS.slice(1))('the $id bank', (bank) => {
  const { id, language } = bank;
  const key = ({ word }: Pick<Word, 'word'>) => keyOf(word, language);
  const keysIn = (samples: Record<string, string>) =>
    samples[language]!.split(/\s+/).map((word) => key({ word }));
  const readKeys = (file: string) =>
    new Set(keysOfLines(readFileSync(join(ROOT, 'wordlists', file), 'utf8'), language));
  let answers: readonly Word[];
  let accepted: ReadonlySet<string>;
  let blocked: ReadonlySet<string>;
  beforeAll(async () => {
    answers = readBuiltInList(ROOT, bank).words;
    accepted = readKeys(BANK_FILES.guesses(id));
    blocked = readKeys(BANK_FILES.blocked(id));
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
    const wanted = [...answers.map(key), ...keysIn(EVERYDAY)];
    expect(wanted.filter((word) => !accepted.has(word))).toEqual([]);
  });

  test('does not accept the names and the English of its sources', () => {
    expect(keysIn(NAMES_AND_ENGLISH).filter((word) => accepted.has(word))).toEqual([]);
  });

  test('blocks obscenities and slurs in all their forms, and only accepted guesses', () => {
    expect(keysIn(OFFENSIVE).filter((word) => !blocked.has(word))).toEqual([]);
    expect([...blocked].filter((word) => !accepted.has(word))).toEqual([]);
  });

  test('blocks no answer, and no harmless word that has a slang sense or a rude look', () => {
    const harmless = [...answers.map(key), ...keysIn(HARMLESS)];
    expect(harmless.filter((word) => blocked.has(word) || !accepted.has(word))).toEqual([]);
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

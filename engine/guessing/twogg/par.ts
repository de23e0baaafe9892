import { medianScore } from '../par';
import { alphabetOf } from '../../words/alphabet';
import { keyOf, type Language, lettersOf } from '../../words/letters';
import { MAX_MISSES } from './game';
import { gamesOn, MAX_LENGTH, simulatedPlayer } from './simulated-player';

/** A script with more signs is not played letter by letter. */
const MAX_ALPHABET = 100;

/** In misses, and always a winning score. Gives nothing for a word that the player can't play. */
export function twoggPar(
  word: string,
  words: readonly string[],
  language?: Language,
): number | undefined {
  const { length } = keyOf(word, language);
  // The player takes each code unit for a letter.
  if (length > MAX_LENGTH || length !== lettersOf(word, language).length) return undefined;
  const alphabet = alphabetOf([word, ...words], language);
  if (alphabet.length > MAX_ALPHABET) return undefined;
  const misses = medianScore(word, words, language, (key, known) => {
    const asLong = known.filter((other) => other.length === length);
    return gamesOn(simulatedPlayer(asLong, alphabet), key);
  });
  return Math.min(misses, MAX_MISSES - 1);
}

import type { Verdict } from '../verdict';

/** How a letter stood when it was guessed. */
export interface GuessedLetter {
  readonly letter: string;
  readonly earlier: readonly string[];
  /** Its hits among the fitting words, out of 100 for the solver's letter. */
  readonly skillOnList: number;
  readonly wordsLeft: number;
  /** The share of all the list's words that have it, which speaks for other languages. */
  readonly share: number;
}

const COMMONEST_FIRST = [...'eariotnslcudpmhgbfywkvxzjq'];
const VOWELS = [...'aeiou'];
/** So many of the untried letters count as common. */
const COMMON_LETTERS = 8;
const COMMON_SHARE = 0.25;
const LIKELY = 90;
/** With so few words left, a player may well have one of them in mind. */
const FEW_WORDS = 12;

export function verdictOn(guessed: GuessedLetter, hit: boolean): Verdict {
  const { letter, earlier, skillOnList, wordsLeft, share } = guessed;
  if (skillOnList >= LIKELY) return { code: 'likely', hit };
  const untried = COMMONEST_FIRST.filter((other) => !earlier.includes(other));
  const common = [...VOWELS, ...untried.slice(0, COMMON_LETTERS)];
  if (common.includes(letter) || share >= COMMON_SHARE) return { code: 'common', hit };
  const isPlausible = skillOnList >= LIKELY / 2 || (skillOnList > 0 && wordsLeft <= FEW_WORDS);
  return { code: isPlausible ? 'plausible' : 'long-shot', hit };
}

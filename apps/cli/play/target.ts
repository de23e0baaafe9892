import type { Rules } from '@engine/guessing/game';
import { seededRandom } from '@engine/random';
import { indexWords, pickWord } from '@engine/words/pick';
import { type Difficulty, parseWord, type Word } from '@engine/words/word';
import { readBuiltInList, readGivenList } from '../content/lists';
import type { Context } from '../context';
import { Failure } from '../failure';
import type { Dialogue } from '../terminal/dialogue';

export interface TargetOptions {
  readonly difficulty?: Difficulty;
  readonly seed?: string;
  readonly word?: string;
  readonly wordlist?: string;
}

/** The word to guess. */
export type Target = Pick<Word, 'word' | 'definition'>;

export async function chooseTarget(
  rules: Rules,
  { difficulty, seed, word, wordlist }: TargetOptions,
  context: Context,
): Promise<Target> {
  if (word !== undefined) {
    const parsed = parseWord(word);
    if (!parsed.ok) throw new Failure(`That word can't be played: ${parsed.error}.`);
    return { word: parsed.value, definition: null };
  }
  const { name, words } =
    wordlist === undefined
      ? await readBuiltInList(context.packageFolder)
      : await readGivenList(wordlist, context);
  // A user's list is there to be practised whole.
  const usualLevel = wordlist === undefined ? rules.firstDifficulty : undefined;
  const drawn = pickWord(
    indexWords(words),
    { difficulty: difficulty ?? usualLevel },
    seed ? seededRandom(seed) : Math.random,
  );
  if (!drawn)
    throw new Failure(`The list ${name} has no word of that difficulty. Leave out --difficulty.`);
  return drawn;
}

export function reveal(dialogue: Dialogue, { word, definition }: Target): void {
  dialogue.say(`The word was ${word}`, 'strong');
  if (definition !== null) dialogue.note(`It means: ${definition}`);
}

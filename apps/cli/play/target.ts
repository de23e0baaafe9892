import type { Rules } from '@engine/guessing/game';
import { seededRandom } from '@engine/random';
import { indexWords, pickWord } from '@engine/words/pick';
import { type Difficulty, parseWord, type Word } from '@engine/words/word';
import { readBuiltInList } from '../content/lists';
import { Failure } from '../failure';
import type { Dialogue } from '../terminal/dialogue';

export interface TargetOptions {
  readonly difficulty?: Difficulty;
  readonly seed?: string;
  readonly word?: string;
}

/** The word to guess. */
export type Target = Pick<Word, 'word' | 'definition'>;

export async function chooseTarget(
  rules: Rules,
  { difficulty = rules.firstDifficulty, seed, word }: TargetOptions,
  packageFolder: string,
): Promise<Target> {
  if (word !== undefined) {
    const parsed = parseWord(word);
    if (!parsed.ok) throw new Failure(`That word can't be played: ${parsed.error}.`);
    return { word: parsed.value, definition: null };
  }
  const { name, words } = await readBuiltInList(packageFolder);
  const drawn = pickWord(
    indexWords(words),
    { difficulty },
    seed ? seededRandom(seed) : Math.random,
  );
  if (!drawn) throw new Failure(`The list ${name} has no word of that difficulty.`);
  return drawn;
}

export function reveal(dialogue: Dialogue, { word, definition }: Target): void {
  dialogue.say(`The word was ${word}`, 'strong');
  if (definition !== null) dialogue.note(`It means: ${definition}`);
}

import type { Rules } from '@engine/guessing/game';
import { onList } from '@engine/guessing/pool';
import { type Target, withEasyWords } from '@engine/guessing/round';
import type { ReadOptions } from '@engine/lists/reader/options';
import { seededRandom } from '@engine/random';
import { bankIn } from '@engine/words/bank';
import { withSeedEdition } from '@engine/words/editions';
import type { WordFilter } from '@engine/words/filter';
import { indexWords, pickWord } from '@engine/words/pick';
import { type Difficulty, parseWord } from '@engine/words/word';
import { wordFaultText } from '@engine/words/word-fault';
import { readChosenList } from '../content/lists';
import type { Context } from '../terminal/context';
import { Failure } from '../terminal/failure';
import type { Dialogue } from '../terminal/dialogue';

export interface TargetOptions extends ReadOptions {
  readonly difficulty?: Difficulty;
  readonly seed?: string;
  readonly word?: string;
  readonly wordlist?: string;
}

export interface ChosenTarget extends Target {
  readonly language: string | null;
  /** A built-in word with its capitals. Any other is shown in lower case. */
  readonly shown?: string | undefined;
}

export async function chooseTarget(
  rules: Rules,
  { difficulty, language, seed, word, wordlist, columns, sheet, encoding }: TargetOptions,
  context: Context,
): Promise<ChosenTarget> {
  if (word !== undefined) {
    const parsed = parseWord(word, language);
    if (!parsed.ok) throw new Failure(`That word can't be played: ${wordFaultText(parsed.error)}.`);
    return {
      word: parsed.value,
      definition: null,
      language: language ?? null,
    };
  }
  const list = await readChosenList(wordlist, context, { columns, sheet, language, encoding });
  const { name, words } = list;
  const bank = list.isBuiltIn ? bankIn(list.language) : undefined;
  const index = indexWords(words);
  let filter: WordFilter = { difficulty };
  // A user's list is there to be practised whole.
  if (bank) {
    filter = onList(bank.list, { ...filter, difficulty: difficulty ?? rules.firstDifficulty });
    // A seed keeps the word that it gave before there were words for children.
    filter = seed ? withSeedEdition(index, filter) : withEasyWords(rules, bank.list, filter);
  }
  const drawn = pickWord(index, filter, seed ? seededRandom(seed) : Math.random);
  if (!drawn)
    throw new Failure(`The list ${name} has no word of that difficulty. Leave out --difficulty.`);
  return { ...drawn, language: list.language, shown: bank && drawn.written };
}

export function reveal(dialogue: Dialogue, target: ChosenTarget): void {
  const { definition } = target;
  dialogue.say(`The word was ${target.shown ?? target.word}`, 'strong');
  if (definition !== null) dialogue.note(`It means: ${definition}`);
}

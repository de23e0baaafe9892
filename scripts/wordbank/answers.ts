// Which words are a bank's answers.

import { type Bank, spelled } from '@engine/words/bank';
import type { Entry } from '@engine/words/dictionary';
import { keyOf } from '@engine/words/letters';
import type { Word } from '@engine/words/word';
import { CorrectionError, type Corrections, type Labels } from './corrections';

export type Answer = Labels &
  Pick<Word, 'word' | 'written' | 'length' | 'definition' | 'syllables'> & {
    readonly wellKnown: boolean;
  };

/** What differs from one language to the next. Words are given in lower case. */
export interface Recipe {
  readonly yearsBetweenRepeats: number;
  /** Such a word is never an answer. */
  readonly isBlocked: (word: string) => boolean;
  /** Such a guess is never defined, or found by a search. Without this, each blocked word is. */
  readonly isOffensive?: (word: string) => boolean;
  /** Only such a word can be easy, or a daily word. */
  readonly isWellKnown: (word: string, labels: Labels) => boolean;
  readonly syllablesOf?: (word: string) => number | undefined;
  /** The accepted guesses that the sources give. */
  readonly guesses: () => Iterable<string>;
  /** Common headwords, to grow the bank from. */
  readonly candidates: () => string[];
  /** The dictionary's entries besides the answers. */
  readonly otherEntries?: (answers: readonly Answer[], guesses: readonly string[]) => Entry[];
  /** Files that only this kind of bank has, by their paths. */
  readonly otherFiles: (guesses: readonly string[]) => [name: string, text: string][];
}

/** A word is an answer once it has been labelled and defined. */
export function chooseAnswers(
  { id, language }: Bank,
  { labels, senses, deny }: Corrections,
  recipe: Recipe,
): Answer[] {
  const answers = [...labels]
    .map(([written, labelled]) => {
      const spelling = spelled(written, language);
      return {
        ...spelling,
        ...labelled,
        definition: senses.get(written) ?? null,
        syllables: recipe.syllablesOf?.(spelling.word),
        wellKnown: recipe.isWellKnown(spelling.word, labelled),
      };
    })
    .filter(({ word }) => !deny.has(word))
    .sort((a, b) => (a.word < b.word ? -1 : 1));
  const refuse = (isFaulty: (answer: Answer) => boolean, cure: string): void => {
    const faulty = answers.filter(isFaulty).map(({ word }) => word);
    if (faulty.length > 0)
      throw new CorrectionError(`${id}/labels.tsv: ${cure}: ${faulty.join(', ')}.`);
  };
  const keys = new Set<string>();
  refuse(({ word }) => recipe.isBlocked(word), 'these are blocked, so deny or allow them');
  refuse(({ definition }) => definition === null, 'define these in senses.tsv');
  refuse(
    ({ word }) => keys.size === keys.add(keyOf(word, language)).size,
    'another answer has the same letters as each of these',
  );
  return answers;
}

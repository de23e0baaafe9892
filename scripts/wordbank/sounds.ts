// Syllables and rhymes, from each word's first pronunciation in the CMU dictionary.

import { groupBy } from '@engine/group';
import { dictionary } from 'cmu-pronouncing-dictionary';

const SOUNDS = new Map(Object.entries(dictionary));

/** Each vowel carries a digit for its stress. */
export function syllablesOf(word: string): number | undefined {
  return SOUNDS.get(word)?.match(/\d/g)?.length;
}

/** Words rhyme when they sound alike from their last stressed vowel on. Unknown ones are left out. */
export function groupByRhyme(words: readonly string[]): string[][] {
  const groups = groupBy(words, (word) => {
    const sounds = SOUNDS.get(word) ?? '';
    // A weak stress on a last -y or -o, as in `family` or `tomato`, doesn't carry the rhyme.
    const stressed = sounds.replace(/(?<=1.* (?:IY|OW))2(?=(?: Z)?$)/, '0');
    return (/[A-Z]+[12][^12]*$/.exec(stressed) ?? /[A-Z]+0[^0]*$/.exec(sounds))?.[0].replace(
      /\d/g,
      '',
    );
  });
  groups.delete(undefined);
  return [...groups.values()];
}

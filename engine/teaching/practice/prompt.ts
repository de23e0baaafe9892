// How a word is asked for.

import { keyOf, type Language } from '../../words/letters';
import { maskDefinition } from '../../words/mask';
import type { Prompt } from './settings';

/** Scripts with no spaces, in which the word can stand anywhere in a run of letters. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

const TERM = /[\p{L}\p{M}\p{N}\p{So}]+/gu;
/** An article, a pronoun or the like, which says nothing of a meaning. */
const SMALL_WORD = /^(?:\p{sc=Latin}{1,3}|eine[mnrs]?|sich|un[ao]s|your)$/iu;

/** The chosen prompt if it can be had, or else the first that can. A look always can. */
export function promptFor(chosen: Prompt, has: { definition: boolean; voice: boolean }): Prompt {
  if (chosen === 'look' || has[chosen]) return chosen;
  if (has.definition) return 'definition';
  return has.voice ? 'voice' : 'look';
}

/**
 * The definition with the word blanked. Where that leaves nothing to go by, as `the ___` does for
 * `die Hand`, it is a translation and stays whole, or is null if it spells out the whole answer.
 */
export function clueOf(
  word: string,
  definition: string | null,
  language?: Language,
): string | null {
  const masked = maskDefinition(word, definition ?? '', language);
  const clue = UNSPACED.test(word) ? masked.replaceAll(word, '___') : masked;
  const left = clue.match(TERM) ?? [];
  if (!definition || clue === definition) return left.length > 0 ? clue : null;
  if (left.length > 2 || left.some((term) => !SMALL_WORD.test(term))) return clue;
  return keyOf(definition, null).includes(keyOf(word, null)) ? null : definition;
}

/** The best voice of this very language: one on the device first, and then one of its region. */
export function voiceFor<Voice extends { readonly lang: string; readonly localService: boolean }>(
  voices: readonly Voice[],
  language: string,
): Voice | undefined {
  // Android writes `en_GB`.
  const partsOf = (tag: string): string[] => tag.toLowerCase().split(/[-_]/);
  const [wanted, region] = partsOf(language);
  const rank = ({ lang, localService }: Voice): number =>
    2 * Number(localService) + Number(partsOf(lang)[1] === region);
  return voices
    .filter(({ lang }) => partsOf(lang)[0] === wanted)
    .sort((a, b) => rank(b) - rank(a))[0];
}

/** For a list that names no language: whether nine words in ten are in a language's dictionary. */
export function fitsDictionary(words: readonly string[], dictionary: ReadonlySet<string>): boolean {
  const isKnown = (word: string): boolean =>
    (word.replaceAll("'", '').match(/[\p{L}\p{M}]+/gu) ?? []).every(
      (part) => /^[a-z]$/.test(part) || dictionary.has(part),
    );
  return words.filter(isKnown).length >= words.length * 0.9;
}

// How a word is asked for.

import { maskDefinition } from '../words/mask';
import type { Prompt } from './settings';

/** Scripts with no spaces, in which the word can stand anywhere in a run of letters. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

/** The chosen prompt if it can be had, or else the first that can. A look always can. */
export function promptFor(chosen: Prompt, has: { definition: boolean; voice: boolean }): Prompt {
  if (chosen === 'look' || has[chosen]) return chosen;
  if (has.definition) return 'definition';
  return has.voice ? 'voice' : 'look';
}

/** The definition with the word blanked, or null if that leaves nothing to go by. */
export function clueOf(word: string, definition: string | null): string | null {
  const masked = maskDefinition(word, definition ?? '');
  const clue = UNSPACED.test(word) ? masked.replaceAll(word, '___') : masked;
  return /[\p{L}\p{N}\p{So}]/u.test(clue) ? clue : null;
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

// An answer that is not the word, but fits all that the pupil was given, is no miss.

import { isRespelling } from '../../lists/form-clue';
import { DEFAULT_BANK } from '../../words/bank';
import { tidyWritten, type Word, writtenOf } from '../../words/word';
import { isSpelledRight } from './answer';
import { soundsAlike } from './homophones';
import { clueOf } from './prompt';
import type { Prompt } from './settings';

export interface Asking {
  readonly word: Word;
  readonly prompt: Prompt;
  /** As it was shown. */
  readonly clue: string | null;
  readonly list: readonly Word[];
  readonly language: string | null;
}

export interface OtherWord {
  readonly written: string;
  readonly fits: 'clue' | 'sound';
}

export function otherWordThatFits(typed: string, asking: Asking): OtherWord | undefined {
  const { word, prompt, clue, list, language } = asking;
  if (prompt === 'look' || isSpelledRight(typed, writtenOf(word), language)) return undefined;
  const listed = list.find((other) => isSpelledRight(typed, writtenOf(other), language));
  const written = listed ? writtenOf(listed) : tidyWritten(typed);
  // A clue that names no spelling doesn't rule `colour` out.
  if (listed && isRespelling(listed.definition, word.definition))
    return { written, fits: prompt === 'definition' ? 'clue' : 'sound' };
  const itsClue = listed && clueOf(listed.word, listed.definition, language, list);
  const isMeant = (other: string | null | undefined, own: string | null): boolean =>
    !!own && other?.toLowerCase() === own.toLowerCase();
  const fitsClue = isMeant(itsClue, clue) || isMeant(listed?.definition, word.definition);
  if (prompt === 'definition') return fitsClue ? { written, fits: 'clue' } : undefined;

  // A list with no language is spoken only in English.
  const spoken = language ?? DEFAULT_BANK.language;
  const fitsSound = soundsAlike(written, writtenOf(word), spoken, !!listed);
  return fitsSound && (fitsClue || !clue) ? { written, fits: 'sound' } : undefined;
}

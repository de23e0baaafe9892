// The list that a question is taken from, and what its clues are.

import { entriesIn, type OwnList } from '../../lists/own-lists';
import type { ListDetails } from '../../task';
import { headwordOf, type KeyedEntry, withKeys } from '../../words/entry';
import { baseLanguage, lowerCaseOf } from '../../words/letters';
import type { ClueSetting } from '../../words/spoken-clue';
import { isTranslation } from '../../words/translation';
import type { Entry } from '../../words/word';
import { withOptionalWords } from './optional-words';
import { clueOf } from './prompt';

export interface Source extends Pick<ListDetails, 'clueLanguage'> {
  readonly entries: readonly KeyedEntry[];
  readonly language: string | null;
}

/** Enough of a list to tell the language of its clues. */
const SAMPLE_SIZE = 100;

export function sourceOf(list: Omit<OwnList, 'id'>): Source {
  const { language = null, clueLanguage } = list;
  return { entries: withKeys(entriesIn(list), language), language, clueLanguage };
}

export function settingOf({ entries, language, clueLanguage }: Source): ClueSetting {
  const others = entries
    .slice(0, SAMPLE_SIZE)
    .map((entry) => ({ word: headwordOf(entry, language), definition: entry.clue }));
  return { language, clueLanguage, others };
}

export function isTranslated(entry: Entry, source: Source): boolean {
  const { language, clueLanguage, others } = settingOf(source);
  if (!entry.clue || entry.isBorrowed) return false;
  if (clueLanguage) return baseLanguage(clueLanguage) !== baseLanguage(language);
  return isTranslation(headwordOf(entry, language), entry.clue, language, others);
}

/** With every answer blanked. Null if that leaves nothing to go by. */
export function shownClue(entry: Entry, source: Source): string | null {
  const { language } = source;
  const isWhole = isTranslated(entry, source);
  return withOptionalWords(entry.answers, language).reduce(
    (clue, answer) => clueOf(lowerCaseOf(answer, language), clue, language, [], isWhole),
    entry.clue,
  );
}

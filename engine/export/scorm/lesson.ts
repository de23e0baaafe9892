import type { WordList } from '../../words/word';
import { sha1 } from '../site/offline-manifest';

/** A pass through this many still fits in the suspend data. */
export const MAX_LESSON_WORDS = 10_000;

export type LessonList = Pick<WordList, 'id' | 'words'>;

/** In an order that no sorting of the list changes. */
export function wordsOfLesson({ words }: LessonList): string[] {
  return words.map(({ word }) => word).sort();
}

/**
 * A grade belongs to the words that were asked. A name can't tell lessons apart, since next
 * week's list may have the same one, and a mended clue or a new order is still the same lesson.
 */
export function lessonIdOf(list: LessonList): string {
  return sha1(wordsOfLesson(list).join('\n')).slice(0, 16);
}

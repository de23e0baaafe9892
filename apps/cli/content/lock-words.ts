import { withSeededLockWords } from '@engine/adventure/play/lock-words';
import { locksOf } from '@engine/adventure/world/locks';
import type { Session } from '@engine/adventure/play/session';
import type { Story } from '@engine/adventure/world/story';
import { DEFAULT_BANK } from '@engine/words/bank';
import { EASY_WORDS, matcherOf, withUsualLength } from '@engine/words/filter';
import { readBuiltInList } from './banks';

/** Gives a game the words that its seed draws, so that `play` and `check` agree on them. */
export function lockWordDraw(story: Story, packageFolder: string): (session: Session) => Session {
  const words = locksOf(story).length > 0 ? readBuiltInList(packageFolder).words : [];
  const pool = words.filter(matcherOf(withUsualLength(EASY_WORDS, DEFAULT_BANK.usualMinLength)));
  return (session) => withSeededLockWords(story, session, pool);
}

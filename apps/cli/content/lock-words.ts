import { withSeededLockWords } from '@engine/adventure/play/seeded-lock-words';
import { locksOf } from '@engine/adventure/world/locks';
import type { Session } from '@engine/adventure/play/session';
import type { Story } from '@engine/adventure/world/story';
import { DEFAULT_BANK } from '@engine/words/bank';
import { EASY_WORDS } from '@engine/words/easy';
import { matcherOf, withUsualLength } from '@engine/words/filter';
import { readBuiltInList } from './lists';

/**
 * Gives a game the words that its seed draws, so that `play` and `check` agree on them. A seed
 * that the player gave draws from the first edition's easy words, as it always has.
 */
export async function readLockWordDraw(
  story: Story,
  packageFolder: string,
  isSeedGiven = true,
): Promise<(session: Session) => Session> {
  const words = locksOf(story).length > 0 ? (await readBuiltInList(packageFolder)).words : [];
  const usual = withUsualLength(EASY_WORDS, DEFAULT_BANK.usualMinLength);
  const pool = words.filter(matcherOf(isSeedGiven ? { edition: 1 } : usual));
  return (session) => withSeededLockWords(story, session, pool);
}

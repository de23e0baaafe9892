import { withSeededLockWords } from '@engine/adventure/play/lock-words';
import { locksOf } from '@engine/adventure/world/locks';
import type { Session } from '@engine/adventure/play/session';
import type { Story } from '@engine/adventure/world/story';
import { readBuiltInList } from './lists';

/** Gives a game the words that its seed draws, so that `play` and `check` agree on them. */
export async function readLockWordDraw(
  story: Story,
  packageFolder: string,
): Promise<(session: Session) => Session> {
  const words = locksOf(story).length > 0 ? (await readBuiltInList(packageFolder)).words : [];
  return (session) => withSeededLockWords(story, session, words);
}

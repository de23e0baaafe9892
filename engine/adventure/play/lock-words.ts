import { sample, seededRandom } from '../../random';
import type { Word } from '../../words/word';
import { wordsOf } from '../parser/words';
import { describeRiddle, needsLockWords, shutLockHere, wordlessLocks } from '../world/locks';
import type { State } from '../world/state';
import type { Story } from '../world/story';
import { meansSomething } from './lock-guess';
import { latestGame, type Session, withNote } from './session';

type Candidate = Pick<Word, 'word' | 'definition'>;

const PLAIN_WORD = /^[a-z]{3,}$/;

/** A word from the prose would look like a clue, or like something to examine. */
function fitFor(story: Story): (word: string) => boolean {
  const told = new Set(wordsOf(JSON.stringify(story).replaceAll('\\n', ' ')));
  return (word) => PLAIN_WORD.test(word) && !told.has(word) && !meansSomething(story, word);
}

/** Gives each lock that lacks a word the first candidate that is fit and not yet taken. */
export function withLockWords(
  story: Story,
  session: Session,
  candidates: readonly Candidate[],
): Session {
  const { state, history } = session;
  const lacking = wordlessLocks(story, state);
  const isFit = fitFor(story);
  const words = { ...state.words };
  let drawn = 0;
  for (const { word, definition } of candidates) {
    const flag = lacking[drawn]?.flag;
    if (flag === undefined) break;
    const isTaken = Object.values(words).some((one) => one.word === word);
    if (!definition || isTaken || !isFit(word)) continue;
    words[flag] = { word, definition };
    drawn++;
  }
  if (drawn === 0) return session;

  // The turns before a restart keep their own words.
  const firstTurn = history.length - state.turns;
  const worded = (past: State): State => ({ ...past, words });
  const next = {
    ...session,
    state: worded(state),
    history: history.map((past, at) => (at < firstTurn ? past : worded(past))),
  };
  const lock = shutLockHere(story, next.state);
  const isNews = lock?.word && lacking.some(({ flag }) => flag === lock.flag);
  return isNews ? withNote(next, describeRiddle(lock)) : next;
}

/** One seed gives the same words each time, and other ones after each restart. */
export function withSeededLockWords(
  story: Story,
  session: Session,
  pool: readonly Candidate[],
): Session {
  if (!needsLockWords(story, session.state)) return session;
  const opening = latestGame(session)[0]?.id ?? 0;
  const random = seededRandom(`${session.seed} ${opening}`);
  return withLockWords(story, session, sample(pool, pool.length, random));
}

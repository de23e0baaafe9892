import { sample, seededRandom } from '../../random';
import type { Word } from '../../words/word';
import { wordsOf } from '../parser/words';
import { describeRiddle, needsLockWords, shutLockHere, wordlessLocks } from '../world/locks';
import type { LockWord, State } from '../world/state';
import type { Story } from '../world/story';
import { meansSomething } from './lock-guess';
import { latestGame, type Session, withNote } from './session';

type Candidate = Pick<Word, 'word' | 'definition'>;

const PLAIN_WORD = /^[a-z]{3,}$/;

/** The easy words, in an order that only the seed decides. */
function lockCandidates(words: readonly Word[], seed: string): Word[] {
  const easy = words.filter(({ difficulty }) => difficulty === 'easy');
  return sample(easy, easy.length, seededRandom(seed));
}

/** One seed gives every host the same words, and other ones after each restart. */
export function withSeededLockWords(
  story: Story,
  session: Session,
  words: readonly Word[],
): Session {
  if (!needsLockWords(story, session.state)) return session;
  const opening = latestGame(session)[0]?.id ?? 0;
  const seed = opening === 0 ? session.seed : `${session.seed} ${opening}`;
  return withLockWords(story, session, lockCandidates(words, seed));
}

/** Gives each lock that lacks a word the first candidate that is fit and not yet taken. */
export function withLockWords(
  story: Story,
  session: Session,
  candidates: readonly Candidate[],
): Session {
  const { state, history } = session;
  const lacking = wordlessLocks(story, state);
  const taken = Object.values(state.words ?? {}).map(({ word }) => word);
  const fit = fitWords(story, candidates, taken);
  const drawn = lacking.flatMap(({ flag }) => {
    const next = fit.next();
    return next.done ? [] : [[flag, next.value] as const];
  });
  if (drawn.length === 0) return session;

  const words = { ...state.words, ...Object.fromEntries(drawn) };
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

function* fitWords(
  story: Story,
  candidates: readonly Candidate[],
  taken: readonly string[],
): Generator<LockWord, void> {
  // A word from the prose would look like a clue, or like something to examine.
  const unfit = new Set([...taken, ...wordsOf(JSON.stringify(story).replaceAll('\\n', ' '))]);
  for (const { word, definition } of candidates) {
    if (!definition || !PLAIN_WORD.test(word)) continue;
    if (unfit.has(word) || meansSomething(story, word)) continue;
    unfit.add(word);
    yield { word, definition };
  }
}

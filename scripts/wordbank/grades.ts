import { seededRandom } from '@engine/random';
import { simulatedPlayer, winRate } from '@engine/guessing/twogg/simulated-player';
import { alphabetOf } from '@engine/words/alphabet';
import { keyOf } from '@engine/words/letters';
import type { Difficulty, Word } from '@engine/words/word';
import type { Answer } from './answers';

const GAMES = 100;
/** Fixed shares of games won, not quotas, so that a correction moves few other words. */
const EASY_FROM = 0.93;
const HARD_UP_TO = 0.47;

/** Each word is graded among the words of its own edition and earlier ones, so no later word moves it. */
export function gradeAnswers(answers: readonly Answer[], language: string): Word[] {
  const alphabet = alphabetOf(
    answers.map(({ word }) => word),
    language,
  );
  const players = new Map<number, ReturnType<typeof simulatedPlayer>>();
  return answers.map(({ wellKnown, ...answer }) => {
    const { word, edition } = answer;
    const player =
      players.get(edition) ??
      simulatedPlayer(
        answers
          .filter((other) => other.edition <= edition)
          .map(({ word }) => keyOf(word, language)),
        alphabet,
      );
    players.set(edition, player);
    const won = winRate(player, keyOf(word, language), GAMES, seededRandom(`grading ${word}`));
    return { ...answer, difficulty: levelOf(won, wellKnown) };
  });
}

function levelOf(won: number, wellKnown: boolean): Difficulty {
  if (won <= HARD_UP_TO) return 'hard';
  return won >= EASY_FROM && wellKnown ? 'easy' : 'medium';
}

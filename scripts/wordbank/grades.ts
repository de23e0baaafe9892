import { seededRandom } from '@engine/random';
import { simulatedPlayer, winRate } from '@engine/twogg/simulated-player';
import type { Difficulty, Word } from '@engine/words/word';
import type { Answer } from './answers';
import { syllablesOf } from './sounds';

const GAMES = 100;
/** Fixed shares of games won, not quotas, so that a correction moves few other words. */
const EASY_FROM = 0.93;
const HARD_UP_TO = 0.47;

/** Each word is graded among the words of its own edition and earlier ones, so no later word moves it. */
export function gradeAnswers(answers: readonly Answer[]): Word[] {
  const players = new Map<number, ReturnType<typeof simulatedPlayer>>();
  return answers.map(({ wellKnown, ...answer }) => {
    const { word, edition } = answer;
    const player =
      players.get(edition) ??
      simulatedPlayer(
        answers.filter((other) => other.edition <= edition).map((other) => other.word),
      );
    players.set(edition, player);
    const won = winRate(player, word, GAMES, seededRandom(`grading ${word}`));
    return {
      ...answer,
      length: word.length,
      difficulty: levelOf(won, wellKnown),
      syllables: syllablesOf(word),
    };
  });
}

function levelOf(won: number, wellKnown: boolean): Difficulty {
  if (won <= HARD_UP_TO) return 'hard';
  return won >= EASY_FROM && wellKnown ? 'easy' : 'medium';
}

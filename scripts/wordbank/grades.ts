import { seededRandom } from '@engine/random';
import { simulatedPlayer, winRate } from '@engine/twogg/simulated-player';
import type { Difficulty, Word } from '@engine/words/word';
import type { Answer } from './answers';

const GAMES = 100;
/** Fixed shares of games won, not quotas, so that a correction moves few other words. */
const EASY_FROM = 0.93;
const HARD_UP_TO = 0.47;

export function gradeAnswers(answers: readonly Answer[]): Word[] {
  const player = simulatedPlayer(answers.map(({ word }) => word));
  return answers.map(({ word, definition, wellKnown }) => {
    const won = winRate(player, word, GAMES, seededRandom(`grading ${word}`));
    return { word, length: word.length, difficulty: levelOf(won, wellKnown), definition };
  });
}

function levelOf(won: number, wellKnown: boolean): Difficulty {
  if (won <= HARD_UP_TO) return 'hard';
  return won >= EASY_FROM && wellKnown ? 'easy' : 'medium';
}

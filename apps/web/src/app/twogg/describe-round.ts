import type { Game } from '@engine/guessing/game';
import { counted } from '@engine/phrases';
import { MAX_MISSES, missesOf, timesIn } from '@engine/twogg/game';
import { twogg } from '@engine/twogg/twogg';
import { capitalOf, lettersOf } from '@engine/words/letters';
import { describeScore } from '../guessing/round/wording';

export function describeRound(game: Game): string {
  const misses = missesOf(game).length;
  const status = twogg.status(game);
  if (status === 'won') {
    return `You won, with ${describeScore(twogg, game)}! The word was ${game.word}.`;
  }
  if (status === 'lost')
    return `You ${game.gaveUp ? 'gave up' : 'lost'}. The word was ${game.word}.`;

  const last = game.guesses.at(-1);
  if (last === undefined) return `The word has ${lettersOf(game.word).length} letters. Pick one.`;
  const times = timesIn(game.word, last);
  if (times > 0) return `${capitalOf(last)} is a hit, in ${counted(times, 'place')}.`;
  return `${capitalOf(last)} is a miss. ${counted(MAX_MISSES - misses, 'balloon')} left.`;
}

import type { Game } from '@engine/guessing/game';
import { counted } from '@engine/phrases';
import { MAX_MISSES, missesOf, timesIn } from '@engine/twogg/game';
import { twogg } from '@engine/twogg/twogg';
import { capitalOf, lettersOf } from '@engine/words/letters';
import { writtenOf } from '@engine/words/word';
import { describeScore } from '../guessing/round/wording';

export function describeRound(game: Game): string {
  const misses = missesOf(game).length;
  const status = twogg.status(game);
  if (status === 'won') {
    return `You won, with ${describeScore(twogg, game)}! The word was ${writtenOf(game)}.`;
  }
  if (status === 'lost')
    return `You ${game.gaveUp ? 'gave up' : 'lost'}. The word was ${writtenOf(game)}.`;

  const last = game.guesses.at(-1);
  if (last === undefined)
    return `The word has ${lettersOf(game.word, game.language).length} letters. Pick one.`;
  const times = timesIn(game.word, last, game.language);
  if (times > 0)
    return `${capitalOf(last, game.language)} is a hit, in ${counted(times, 'place')}.`;
  return `${capitalOf(last, game.language)} is a miss. ${counted(MAX_MISSES - misses, 'balloon')} left.`;
}

import type { Game } from '@engine/guessing/game';
import { MAX_MISSES, missesOf, timesIn } from '@engine/guessing/twogg/game';
import { twogg } from '@engine/guessing/twogg/twogg';
import { capitalOf, lettersOf } from '@engine/words/letters';
import { writtenOf } from '@engine/words/word';
import { plural } from '../../ui/format';

export function describeRound(game: Game): string {
  const misses = missesOf(game).length;
  const status = twogg.status(game);
  if (status !== 'playing') {
    const won = plural(
      misses,
      $localize`one {You won, with # miss!} other {You won, with # misses!}`,
    );
    const lost = game.gaveUp ? $localize`You gave up.` : $localize`You lost.`;
    return [status === 'won' ? won : lost, $localize`The word was ${writtenOf(game)}:word:.`].join(
      ' ',
    );
  }

  const last = game.guesses.at(-1);
  if (last === undefined) {
    const { length } = lettersOf(game.word, game.language);
    return $localize`The word has ${length}:length: letters. Pick one.`;
  }
  const letter = capitalOf(last, game.language);
  const times = timesIn(game.word, last, game.language);
  if (times > 0) {
    const places = plural(times, $localize`:After “is a hit, in”:one {# place} other {# places}`);
    return $localize`${letter}:letter: is a hit, in ${places}:places:.`;
  }
  const left = plural(
    MAX_MISSES - misses,
    $localize`one {# balloon left.} other {# balloons left.}`,
  );
  return [$localize`${letter}:letter: is a miss.`, left].join(' ');
}

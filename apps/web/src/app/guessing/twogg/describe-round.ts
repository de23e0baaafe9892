import type { Game } from '@engine/guessing/game';
import { MAX_MISSES, missesOf, placesOf } from '@engine/guessing/twogg/game';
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
  const places = placesOf({ ...game, guesses: [last] }).flatMap(({ state }, place) =>
    state === 'found' ? place + 1 : [],
  );
  if (places.length === 1)
    return $localize`${letter}:letter: is a hit, in place ${places[0]}:place:.`;
  if (places.length > 1)
    return $localize`${letter}:letter: is a hit, in places ${places.join(', ')}:places:.`;
  const left = plural(
    MAX_MISSES - misses,
    $localize`one {# balloon left.} other {# balloons left.}`,
  );
  return [$localize`${letter}:letter: is a miss.`, left].join(' ');
}

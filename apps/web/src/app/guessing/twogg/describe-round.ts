import type { Game } from '@engine/guessing/game';
import { MAX_MISSES, missesOf, timesIn } from '@engine/guessing/twogg/game';
import { twogg } from '@engine/guessing/twogg/twogg';
import { capitalOf, lettersOf } from '@engine/words/letters';
import { writtenOf } from '@engine/words/word';
import { plural } from '../../ui/format';

export function describeRound(game: Game): string {
  return sentencesOf(game).join(' ');
}

function sentencesOf(game: Game): string[] {
  const misses = missesOf(game).length;
  const status = twogg.status(game);
  if (status !== 'playing') {
    const answer = $localize`The word was ${writtenOf(game)}:word:.`;
    if (status === 'lost')
      return [game.gaveUp ? $localize`You gave up.` : $localize`You lost.`, answer];
    return [
      plural(
        twogg.score(game),
        $localize`one {You won, with # miss!} other {You won, with # misses!}`,
      ),
      answer,
    ];
  }

  const last = game.guesses.at(-1);
  if (last === undefined) {
    const { length } = lettersOf(game.word, game.language);
    return [$localize`The word has ${length}:length: letters. Pick one.`];
  }
  const letter = capitalOf(last, game.language);
  const times = timesIn(game.word, last, game.language);
  if (times > 0) {
    const places = plural(times, $localize`:After “is a hit, in”:one {# place} other {# places}`);
    return [$localize`${letter}:letter: is a hit, in ${places}:places:.`];
  }
  return [
    $localize`${letter}:letter: is a miss.`,
    plural(MAX_MISSES - misses, $localize`one {# balloon left.} other {# balloons left.}`),
  ];
}

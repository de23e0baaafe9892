import { computed, inject, Injectable, resource, type Signal, signal } from '@angular/core';
import { type Daily, dailyKey } from '@engine/friends/book';
import { type GameId, GUESSING_GAMES } from '@engine/guessing/registry/games';
import { FRIENDS } from '@engine/players/folders';
import { resultAt } from '@engine/saves/friends';
import { bankIn, DEFAULT_BANK } from '@engine/words/bank';
import { firstValueFrom } from 'rxjs';
import { Lists } from '../core/words/lists';
import { Words } from '../core/words/words';
import { Advice } from '../guessing/round/advice';
import { problemOf } from '../ui/problem';
import { Friends } from './friends';

type DailyWord = Daily & { readonly game: GameId };

/** An adventure's par comes with its score. */
function isWord(daily: Daily): daily is DailyWord {
  return daily.game !== 'adventure';
}

/** The daily words' pars. Each device works them out alike, so no link has to carry one. */
@Injectable({ providedIn: 'root' })
class DailyPars {
  private readonly friends = inject(Friends);
  private readonly words = inject(Words);
  private readonly lists = inject(Lists);
  private readonly advice = inject(Advice);
  private readonly found = signal<Readonly<Record<string, number>>>({});

  readonly known = computed(() => ({ ...this.found(), ...this.friends.book().pars }));

  async workOut(daily: DailyWord, abort: AbortSignal): Promise<void> {
    const [rules, bank] = [GUESSING_GAMES[daily.game], bankIn(daily.language) ?? DEFAULT_BANK];
    const { word } =
      resultAt(this.friends.device(), daily) ??
      (await firstValueFrom(this.words.daily(bank, daily.game, daily.date)));
    const known = (await firstValueFrom(this.lists.wordsOf(bank.list))).map((one) => one.word);
    const par = await this.advice.par(rules, word, known, bank.language, abort);
    const added = { [dailyKey(daily)]: par ?? rules.scoring.usualPar };
    this.found.update((pars) => ({ ...pars, ...added }));
    if (this.friends.device().has(FRIENDS))
      this.friends.change((book) => ({ ...book, pars: { ...book.pars, ...added } }));
  }
}

export interface Pars {
  /** By `dailyKey`. */
  readonly known: Signal<Readonly<Record<string, number>>>;
  readonly problem: Signal<string | null>;
  readonly retry: () => void;
}

/** Works out those of these that aren't known, one at a time and in their order. */
export function injectPars(wanted: () => readonly Daily[]): Pars {
  const pars = inject(DailyPars);
  const next = computed(
    () =>
      wanted()
        .filter(isWord)
        .find((daily) => !(dailyKey(daily) in pars.known())),
    {
      equal: (one, other) => (one && dailyKey(one)) === (other && dailyKey(other)),
    },
  );
  const work = resource({
    params: next,
    loader: ({ params, abortSignal }) => pars.workOut(params, abortSignal),
  });
  return { known: pars.known, problem: problemOf(work), retry: () => void work.reload() };
}

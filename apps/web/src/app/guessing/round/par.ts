import { computed, inject, Injectable, resource, type Signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { bankIn, DEFAULT_BANK } from '@engine/words/bank';
import { keyOf } from '@engine/words/letters';
import { firstValueFrom, map } from 'rxjs';
import { savesData } from '../../core/api/save-data';
import { Playable } from '../../core/routing/playable';
import { Lists } from '../../core/words/lists';
import { Advice } from './advice';
import { RoundStore } from './round-store';

/** A player who knew only so few words would find any of them at once. */
const MIN_KNOWN = 1000;

/** The par of the round in play. */
@Injectable()
export class Par {
  private readonly store = inject(RoundStore);
  private readonly lists = inject(Lists);
  private readonly advice = inject(Advice);
  private readonly isPlayable = toSignal(inject(Playable).reached$.pipe(map(() => true)));
  private readonly target = computed(
    () => {
      const round = this.store.round();
      if (!this.isPlayable() || !round || round.kind === 'evil') return undefined;
      if (savesData() && round.guesses.length === 0) return undefined;
      return { word: round.word, list: round.list, language: round.language };
    },
    { equal: (a, b) => a?.word === b?.word && a?.list === b?.list && a?.language === b?.language },
  );
  private readonly par = resource({
    params: this.target,
    loader: async ({ params: { word, list, language }, abortSignal }) => {
      const known = await this.knownBeside(word, list, language);
      return known.length > 0
        ? this.advice.par(this.store.rules, word, known, language, abortSignal)
        : undefined;
    },
  });

  /** Undefined while it is worked out, if that fails, and for a round that has none. */
  readonly value: Signal<number | undefined> = computed(() =>
    this.par.hasValue() ? this.par.value() : undefined,
  );

  /** The words that the simulated player knows. */
  private async knownBeside(
    word: string,
    list: string | null,
    language: string | null,
  ): Promise<string[]> {
    // A par is not worth a download of megabytes.
    if (list !== null && this.lists.isOnApi(list) && this.lists.isLong(list)) return [];
    const listed = list === null ? [] : await this.wordsOf(list);
    const bank = bankIn(language) ?? (/^[a-z]+$/.test(keyOf(word, language)) && DEFAULT_BANK);
    const needsMore = bank && listed.length < MIN_KNOWN;
    return needsMore ? [...listed, ...(await this.wordsOf(bank.list))] : listed;
  }

  private async wordsOf(list: string): Promise<string[]> {
    return (await firstValueFrom(this.lists.wordsOf(list))).map(({ word }) => word);
  }
}

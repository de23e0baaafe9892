import { inject, Injectable } from '@angular/core';
import { abandon, type Rules } from '@engine/guessing/game';
import {
  PLAYTHROUGH_SAVE,
  type Playthrough,
  nextWords,
  NEW_PLAYTHROUGH,
  standingOf,
  withRound,
} from '@engine/guessing/playthrough';
import { type GameResult, RESULTS_SAVE, withResult } from '@engine/guessing/results';
import type { Round, RoundSetup } from '@engine/guessing/round';
import { ROUND_SAVE } from '@engine/guessing/round-save';
import { DEALT_SAVE } from '@engine/words/deal';
import { matchesFilter, type WordFilter } from '@engine/words/filter';
import type { Word } from '@engine/words/word';
import { map, type Observable, switchMap, tap } from 'rxjs';
import { newId } from '../../core/saves/new-id';
import { Saves } from '../../core/saves/saves';
import type { StoredValue } from '../../core/saves/stored-value';
import { Lists } from '../../core/words/lists';
import { Words } from '../../core/words/words';

/** Each guessing game's playthrough of each list that is not built in. It is loaded for such a list only. */
@Injectable({ providedIn: 'root' })
export class Playthroughs {
  private readonly saves = inject(Saves);
  private readonly lists = inject(Lists);
  private readonly words = inject(Words);

  /** It reads signals, so a `computed` can follow it. */
  of(rules: Rules, list: string): Playthrough {
    return this.saved(rules, list).value() ?? NEW_PLAYTHROUGH;
  }

  change(rules: Rules, list: string, change: (playthrough: Playthrough) => Playthrough): void {
    this.saved(rules, list).update((stored = NEW_PLAYTHROUGH) => change(stored));
  }

  draw(rules: Rules, list: string, wanted: WordFilter): Observable<RoundSetup> {
    return this.lists
      .wordsOf(list)
      .pipe(switchMap((all) => this.drawFrom(all, rules, list, wanted)));
  }

  private drawFrom(
    all: readonly Word[],
    rules: Rules,
    list: string,
    wanted: WordFilter,
  ): Observable<RoundSetup> {
    const { left, played } = standingOf(this.of(rules, list), all, this.gamesOnLeaving(rules));
    const setup = { id: newId(), kind: 'free', filter: wanted } as const;
    // A finished playthrough keeps its score until the player starts again, so this word is outside it.
    if (left.length === 0 || !all.some((word) => matchesFilter(word, wanted))) {
      return this.words.draw(rules.id, list, wanted).pipe(map((drawn) => ({ ...drawn, ...setup })));
    }
    const { words, filter } = nextWords(left, wanted, this.dealt(rules, list));
    const others = all.map(({ word }) => word).filter((word) => !words.has(word));
    const asked = filter === wanted ? undefined : wanted;
    const progress = { dealt: played + 1, total: played + left.length };
    return this.words.draw(rules.id, list, filter, others).pipe(
      map((drawn) => ({ ...drawn, ...setup, filter, asked, progress })),
      tap(({ id }) => this.change(rules, list, (playthrough) => withRound(playthrough, id))),
    );
  }

  /** The round that is being left counts as a loss, if it has a guess. */
  private gamesOnLeaving(rules: Rules): readonly GameResult[] {
    const [games, round] = [this.gamesOf(rules), this.roundOf(rules)];
    return round ? withResult(games, rules, abandon(rules, round), Date.now()) : games;
  }

  private gamesOf({ id }: Rules): readonly GameResult[] {
    return this.saves.open(`${id}.results`, RESULTS_SAVE).value() ?? [];
  }

  private roundOf({ id }: Rules): Round | undefined {
    return this.saves.open(`${id}.free`, ROUND_SAVE).value();
  }

  private dealt({ id }: Rules, list: string): readonly string[] {
    return this.saves.open(`${id}.dealt.${list}`, DEALT_SAVE).value() ?? [];
  }

  private saved({ id }: Rules, list: string): StoredValue<Playthrough> {
    return this.saves.open(`${id}.pass.${list}`, PLAYTHROUGH_SAVE);
  }
}

import { inject, Injectable } from '@angular/core';
import type { GameId } from '@engine/guessing/game';
import type { Drawn } from '@engine/guessing/round';
import { dailyWord, type Schedule } from '@engine/words/daily';
import { deal, DEALT_SAVE } from '@engine/words/deal';
import { alphabetAround, alphabetOf, extraLetters } from '@engine/words/letters';
import { indexWords, matchesFilter, pickWord, type WordFilter } from '@engine/words/pick';
import { DEFAULT_BANK } from '@engine/words/bank';
import type { Word } from '@engine/words/word';
import { catchError, map, type Observable, of, switchMap } from 'rxjs';
import * as v from 'valibot';
import { Api } from '../site/api';
import { Problem } from '../site/problem';
import { Saves } from '../storage/saves';
import type { Slot } from '../storage/slot';
import { BuiltInWords } from './built-in-words';
import { Lists } from './lists';

const NO_MATCH =
  'No word in this list fits. Choose another difficulty, or widen the lengths in Settings.';

const wordReply = v.object({
  word: v.pipe(v.string(), v.nonEmpty()),
  definition: v.nullable(v.string()),
  list: v.string(),
});

type Dealt = Slot<readonly string[]>;

/** Gives a game its word, and hides where it came from. */
@Injectable({ providedIn: 'root' })
export class WordSource {
  private readonly api = inject(Api);
  private readonly lists = inject(Lists);
  private readonly builtIn = inject(BuiltInWords);
  private readonly saves = inject(Saves);

  draw(game: GameId, list: string, filter: WordFilter): Observable<Drawn> {
    const offer = this.isWorthAsking(list, filter).pipe(
      switchMap((isWorthAsking) =>
        isWorthAsking
          ? this.api.get<Drawn | undefined>({
              path: 'word',
              params: { list, ...filter },
              reply: wordReply,
              otherwise: () => of(undefined),
            })
          : of(undefined),
      ),
    );
    if (list === DEFAULT_BANK.id) {
      return offer.pipe(switchMap((offered) => (offered ? of(offered) : this.pick(list, filter))));
    }

    const dealt = this.saves.slot(`${game}.dealt.${list}`, DEALT_SAVE);
    return offer.pipe(
      switchMap((offered) => {
        if (offered && this.canSkipCopy(list, offered.word, dealt)) {
          dealt.update((words = []) => [...words, offered.word]);
          return of(offered);
        }
        return this.lists.wordsOf(list).pipe(
          map((words) => {
            const next = deal(words, filter, dealt.refresh() ?? [], Math.random, offered?.word);
            if (!next) throw new Problem(NO_MATCH);
            dealt.update(() => next.dealt);
            const progress = { dealt: next.dealt.length, total: words.length };
            return { ...drawnFrom(list, words, next.word), progress };
          }),
        );
      }),
    );
  }

  /** From the page's copy of the list, with no regard to the words dealt before. */
  pick(list: string, filter: WordFilter): Observable<Drawn> {
    return this.lists.wordsOf(list).pipe(
      map((words) => {
        const picked = pickWord(indexWords(words), filter, Math.random);
        if (!picked) throw new Problem(NO_MATCH);
        return drawnFrom(list, words, picked);
      }),
    );
  }

  daily(game: GameId, date: string): Observable<Drawn> {
    const fromSchedule = (schedule: Schedule): Drawn => {
      const daily = dailyWord(schedule, date);
      if (!daily.ok) throw new Problem(daily.error);
      return { word: daily.value.word, definition: null, list: DEFAULT_BANK.id };
    };
    return this.api.get<Drawn>({
      path: 'daily',
      params: { game, date },
      reply: wordReply,
      otherwise: () => this.builtIn.schedule(game).pipe(map(fromSchedule)),
    });
  }

  /** Finds a friend's word in the built-in list, where it has a definition and a solver. */
  lookUp(word: string): Observable<Drawn> {
    return this.builtIn.answers().pipe(
      catchError(() => of([])),
      map((words) => (words.some((listed) => listed.word === word) ? DEFAULT_BANK.id : null)),
      map((list) => ({ word, definition: null, list, alphabet: alphabetAround(word) })),
    );
  }

  /** A range of lengths can leave no word. The copy tells, and in a player's terms. */
  private isWorthAsking(list: string, filter: WordFilter): Observable<boolean> {
    if (!this.lists.isOnApi(list)) return of(false);
    const hasRange = filter.minLength !== undefined || filter.maxLength !== undefined;
    if (!hasRange || this.lists.isLong(list)) return of(true);
    return this.lists.wordsOf(list).pipe(
      map((words) => words.some((word) => matchesFilter(word, filter))),
      catchError(() => of(true)),
    );
  }

  private canSkipCopy(list: string, word: string, dealt: Dealt): boolean {
    return (
      this.lists.isLong(list) &&
      extraLetters([word]).length === 0 &&
      !dealt.refresh()?.includes(word)
    );
  }
}

function drawnFrom(list: string, words: readonly Word[], { word, definition }: Word): Drawn {
  const alphabet = list === DEFAULT_BANK.id ? undefined : alphabetOf(words.map(({ word }) => word));
  return { word, definition, list, alphabet };
}

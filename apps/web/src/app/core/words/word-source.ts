// Where a word can come from: the API, or the page's own copy of the list.

import { inject, Injectable } from '@angular/core';
import { onList } from '@engine/guessing/pool';
import type { Target } from '@engine/guessing/round';
import { type Bank, bankOf, DEFAULT_BANK, spelled } from '@engine/words/bank';
import { dailyWord, dateOfDay, FIRST_DAY } from '@engine/words/daily';
import { pickUndealt } from '@engine/words/deal';
import { namesIn, type WordFilter } from '@engine/words/filter';
import { catchError, EMPTY, filter, map, type Observable, switchMap } from 'rxjs';
import * as z from 'zod/mini';
import { Api, ApiRefusal } from '../api/api';
import { Problem } from '../../ui/problem';
import { BankFiles } from './bank-files';
import { Lists } from './lists';

export interface WordRequest {
  readonly list: string;
  /** Less the two filters whose values a URL can't carry as they are. */
  readonly filter: Omit<WordFilter, 'exclude' | 'rhymesWith'>;
  /** Words to pass over while any other is left. */
  readonly dealt?: readonly string[];
}

/** A source that can't answer completes with no value, and the next is asked. */
export interface WordSource {
  word(request: WordRequest): Observable<Target>;
  /** From one to `most` words of a built-in list, with their definitions. */
  definedWords(request: WordRequest, most: number): Observable<readonly Target[]>;
  daily(bank: Bank, game: string, date: string): Observable<Target>;
}

function noMatch(): Problem {
  return new Problem(
    $localize`No word in this list fits. Choose another difficulty, or widen the lengths in Settings.`,
  );
}

const wordReply = z.object({
  word: z.string().check(z.minLength(1)),
  written: z.optional(z.string()),
  definition: z.nullable(z.string()),
  familiarity: z.optional(z.nullable(z.string())),
});
const wordsReply = z.object({ words: z.array(wordReply) });

@Injectable({ providedIn: 'root' })
export class ApiWordSource implements WordSource {
  private readonly api = inject(Api);
  private readonly lists = inject(Lists);

  word(request: WordRequest): Observable<Target> {
    const { list, filter: wanted, dealt = [] } = request;
    if (!this.lists.isOnApi(list)) return EMPTY;
    const params = { list: bankOf(list)?.id ?? list, ...wanted };
    return this.api.get({ path: 'word', params, reply: wordReply }).pipe(
      // An API elsewhere may serve a given list, which has no labels, under a bank's id.
      filter(
        ({ word, familiarity }) => !dealt.includes(word) && !(mayBeReplaced(list) && !familiarity),
      ),
      catchError((error: unknown) => afterFailure(request, error)),
    );
  }

  definedWords(request: WordRequest, most: number): Observable<readonly Target[]> {
    const { list, filter: wanted } = request;
    return this.api
      .get({ path: 'words', params: { list, count: most, ...wanted }, reply: wordsReply })
      .pipe(
        map(({ words }) => words),
        catchError((error: unknown) => afterFailure(request, error)),
      );
  }

  daily({ id, list }: Bank, game: string, date: string): Observable<Target> {
    if (!this.lists.isOnApi(list)) return EMPTY;
    return this.api
      .get({ path: 'daily', params: { game, date, list: id }, reply: wordReply })
      .pipe(catchError((error: unknown) => afterFailure({ list, filter: {} }, error)));
  }
}

/** An API may serve a given list in this bank's place. The page has its own copy. */
function mayBeReplaced(list: string): boolean {
  return !!bankOf(list) && list !== DEFAULT_BANK.list;
}

function afterFailure({ list, filter: wanted }: WordRequest, error: unknown): Observable<never> {
  if (!(error instanceof ApiRefusal)) throw error;
  if (mayBeReplaced(list)) return EMPTY;
  // The API names its parameters, where a player needs the settings named.
  throw namesIn(wanted).some((name) => name !== 'difficulty') ? noMatch() : error;
}

/** A built-in word comes without its definition, which is a download of its own. */
@Injectable({ providedIn: 'root' })
export class LocalWordSource implements WordSource {
  private readonly lists = inject(Lists);
  private readonly banks = inject(BankFiles);

  word({ list, filter: wanted, dealt = [] }: WordRequest): Observable<Target> {
    return this.lists.wordsOf(list).pipe(
      map((words) => {
        const picked = pickUndealt(words, onList(list, wanted), dealt, Math.random);
        if (!picked) throw noMatch();
        return { word: picked.word, written: picked.written, definition: picked.definition };
      }),
    );
  }

  definedWords(request: WordRequest): Observable<readonly Target[]> {
    return this.word(request).pipe(
      switchMap(({ word }) =>
        this.banks
          .definitionOf(bankOf(request.list) ?? DEFAULT_BANK, word)
          .pipe(map((definition) => [{ word, definition }])),
      ),
    );
  }

  daily(bank: Bank, game: string, date: string): Observable<Target> {
    return this.banks.schedule(bank, game).pipe(
      map((schedule) => {
        const daily = dailyWord(schedule, date);
        if (daily.ok) return { ...spelled(daily.value.word, bank.language), definition: null };
        throw new Problem(
          $localize`There is a daily word for each date from ${FIRST_DAY}:first: to ${dateOfDay(schedule.length)}:last:.`,
        );
      }),
    );
  }
}

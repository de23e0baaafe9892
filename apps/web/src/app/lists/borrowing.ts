import { inject, Injectable } from '@angular/core';
import { borrowedClues, seemsEnglish } from '@engine/lists/borrow';
import { BANKS, DEFAULT_BANK } from '@engine/words/bank';
import type { Dictionary } from '@engine/words/dictionary';
import type { Word } from '@engine/words/word';
import { catchError, forkJoin, map, type Observable, of, switchMap, timeout } from 'rxjs';
import { BankFiles } from '../core/words/bank-files';
import { Dictionaries } from '../core/words/dictionaries';

/** The other banks only settle a doubt, so saving a list doesn't wait long for them. */
const PATIENCE_MS = 2000;

export interface BorrowOffer {
  /** By word, for those that have none and are in the dictionary. */
  readonly definitions: ReadonlyMap<string, string>;
  /** How many words have no definition. */
  readonly lacking: number;
  /** The list is English, or seems to be. */
  readonly isAdvised: boolean;
}

/** Looks up the dictionary's definitions for a list's words that have none. */
@Injectable({ providedIn: 'root' })
export class Borrowing {
  private readonly banks = inject(BankFiles);
  private readonly dictionaries = inject(Dictionaries);

  definitionsFor(words: readonly Word[]): Observable<ReadonlyMap<string, string>> {
    return this.dictionaryFor(words).pipe(map((dictionary) => borrowedClues(words, dictionary)));
  }

  offerFor(words: readonly Word[], language: string | null): Observable<BorrowOffer> {
    const lacking = words.filter(({ definition }) => definition === null).length;
    return this.dictionaryFor(words).pipe(
      switchMap((dictionary) =>
        (language === null ? this.seemsEnglish(words, dictionary) : of(true)).pipe(
          map((isAdvised) => ({
            definitions: borrowedClues(words, dictionary),
            lacking,
            isAdvised,
          })),
        ),
      ),
    );
  }

  private dictionaryFor(words: readonly Word[]): Observable<Dictionary> {
    const spellable = words.map(({ word }) => word).filter((word) => /^[a-z]/.test(word));
    return this.dictionaries.partWith(DEFAULT_BANK, spellable);
  }

  private seemsEnglish(words: readonly Word[], dictionary: Dictionary): Observable<boolean> {
    if (!seemsEnglish(words, dictionary)) return of(false);
    // The other banks are downloaded only if they could change the answer.
    if (seemsEnglish(words, dictionary, new Set(words.map(({ word }) => word)))) return of(true);
    const others = BANKS.filter((bank) => bank !== DEFAULT_BANK).map((bank) =>
      this.banks.answers(bank).pipe(
        timeout(PATIENCE_MS),
        catchError(() => of([])),
      ),
    );
    return forkJoin(others).pipe(
      map((banks) =>
        seemsEnglish(words, dictionary, new Set(banks.flat().map(({ word }) => word))),
      ),
    );
  }
}

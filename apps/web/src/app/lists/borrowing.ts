import { inject, Injectable } from '@angular/core';
import { borrowedClues, headwordsOf, seemsEnglish } from '@engine/lists/borrow';
import { lacksClue, withBorrowed } from '@engine/lists/own-lists';
import { BANKS, DEFAULT_BANK } from '@engine/words/bank';
import type { Dictionary } from '@engine/words/dictionary';
import type { Language } from '@engine/words/letters';
import type { Entry } from '@engine/words/word';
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

  definitionsFor(entries: readonly Entry[]): Observable<ReadonlyMap<string, string>> {
    return this.dictionaryFor(entries).pipe(
      map((dictionary) => borrowedClues(entries, dictionary)),
    );
  }

  /** The entries with their definitions, or as they are if those can't be reached. */
  completed(entries: readonly Entry[], language: Language): Observable<readonly Entry[]> {
    return this.definitionsFor(entries).pipe(
      map((clues) => withBorrowed(entries, clues, language)),
      catchError(() => of(entries)),
    );
  }

  offerFor(entries: readonly Entry[], language: string | null): Observable<BorrowOffer> {
    const lacking = entries.filter(lacksClue).length;
    return this.dictionaryFor(entries).pipe(
      switchMap((dictionary) =>
        (language === null ? this.seemsEnglish(entries, dictionary) : of(true)).pipe(
          map((isAdvised) => ({
            definitions: borrowedClues(entries, dictionary),
            lacking,
            isAdvised,
          })),
        ),
      ),
    );
  }

  private dictionaryFor(entries: readonly Entry[]): Observable<Dictionary> {
    const spellable = headwordsOf(entries).filter((word) => /^[a-z]/.test(word));
    return this.dictionaries.partWith(DEFAULT_BANK, spellable);
  }

  private seemsEnglish(entries: readonly Entry[], dictionary: Dictionary): Observable<boolean> {
    if (!seemsEnglish(entries, dictionary)) return of(false);
    // The other banks are downloaded only if they could change the answer.
    if (seemsEnglish(entries, dictionary, new Set(headwordsOf(entries)))) return of(true);
    const others = BANKS.filter((bank) => bank !== DEFAULT_BANK).map((bank) =>
      this.banks.answers(bank).pipe(
        timeout(PATIENCE_MS),
        catchError(() => of([])),
      ),
    );
    return forkJoin(others).pipe(
      map((banks) =>
        seemsEnglish(entries, dictionary, new Set(banks.flat().map(({ word }) => word))),
      ),
    );
  }
}

import { inject, Injectable } from '@angular/core';
import { type BorrowOffer, borrowOffer } from '@engine/lists/borrow';
import { DEFAULT_BANK } from '@engine/words/bank';
import type { Word } from '@engine/words/word';
import { defaultIfEmpty, forkJoin, map, type Observable, switchMap } from 'rxjs';
import { BankFiles } from '../core/words/bank-files';

export interface BankDefinitions extends BorrowOffer {
  readonly definitions: ReadonlyMap<string, string>;
}

/** Looks up the bank's definitions for a list's words that have none. */
@Injectable({ providedIn: 'root' })
export class Borrowing {
  private readonly banks = inject(BankFiles);

  lookUp(words: readonly Word[], language: string | null): Observable<BankDefinitions> {
    return this.banks.answers(DEFAULT_BANK).pipe(
      map((bank) => borrowOffer(words, language, bank)),
      switchMap((offer) =>
        forkJoin(offer.found.map((word) => this.entryOf(word))).pipe(
          defaultIfEmpty([]),
          map((entries) => ({ ...offer, definitions: new Map(entries.flat()) })),
        ),
      ),
    );
  }

  private entryOf(word: string): Observable<[string, string][]> {
    return this.banks
      .definitionOf(DEFAULT_BANK, word)
      .pipe(map((definition) => (definition ? [[word, definition]] : [])));
  }
}

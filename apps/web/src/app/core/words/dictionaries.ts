import { HttpErrorResponse } from '@angular/common/http';
import { inject, Injectable } from '@angular/core';
import type { Bank } from '@engine/words/bank';
import type { Dictionary } from '@engine/words/dictionary';
import {
  catchError,
  defaultIfEmpty,
  forkJoin,
  map,
  type Observable,
  of,
  switchMap,
  throwError,
} from 'rxjs';
import { BankFiles } from './bank-files';

const NOT_FOUND = 404;

/** The banks' dictionaries, which come in a file for each first letter. */
@Injectable({ providedIn: 'root' })
export class Dictionaries {
  private readonly banks = inject(BankFiles);

  /** As much of a bank's dictionary as holds these words and their headwords. */
  partWith(bank: Bank, words: readonly string[]): Observable<Dictionary> {
    return this.entriesNear(bank, words).pipe(
      switchMap((near) => {
        const headwords = words.flatMap((word) => {
          const entry = near.get(word);
          return entry && 'base' in entry && !near.has(entry.base) ? entry.base : [];
        });
        return this.entriesNear(bank, headwords).pipe(map((far) => new Map([...near, ...far])));
      }),
    );
  }

  private entriesNear(bank: Bank, words: readonly string[]): Observable<Dictionary> {
    const initials = new Set(words.map((word) => word.charAt(0)));
    const files = [...initials].map((initial) =>
      this.banks.entriesNear(bank, initial).pipe(catchError(emptyIfAbsent)),
    );
    return forkJoin(files).pipe(
      defaultIfEmpty([]),
      map((parts) => new Map(parts.flatMap((part) => [...part]))),
    );
  }
}

/** A letter with which none of a bank's words begins has no file. */
function emptyIfAbsent(error: unknown): Observable<Dictionary> {
  const isAbsent = error instanceof HttpErrorResponse && error.status === NOT_FOUND;
  return isAbsent ? of(new Map()) : throwError(() => error);
}

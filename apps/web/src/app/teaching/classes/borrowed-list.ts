import { inject } from '@angular/core';
import { ownEntriesIn, ownList, type OwnList } from '@engine/lists/own-lists';
import type { SetList } from '@engine/teaching/classes/saves';
import { map, type Observable, of } from 'rxjs';
import { Borrowing } from '../../lists/borrowing';

/** Makes a list like any other of a class's copy, which lacks the definitions that it borrows. */
export function injectBorrowedList(): (id: string, list: SetList) => Observable<OwnList> {
  const borrowing = inject(Borrowing);
  return (id, list) => {
    const [own, language] = [ownEntriesIn(list), list.language ?? null];
    return (list.borrows ? borrowing.completed(own, language) : of(own)).pipe(
      map((entries) => ownList(id, { ...list, language, entries })),
    );
  };
}

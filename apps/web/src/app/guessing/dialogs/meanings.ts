import { inject, Injectable } from '@angular/core';
import { dictionaryOf, meaningsOf } from '@engine/guessing/guess-meanings';
import type { Round } from '@engine/guessing/round';
import { bankIn, bankOf, DEFAULT_BANK } from '@engine/words/bank';
import type { Meaning } from '@engine/words/dictionary';
import { keyOf, type Language } from '@engine/words/letters';
import { map, type Observable, of, switchMap } from 'rxjs';
import { Dictionaries } from '../../core/words/dictionaries';
import { Lists } from '../../core/words/lists';

/** Looks a guess up: in the round's own list first, and then in the dictionary of its language. */
@Injectable({ providedIn: 'root' })
export class Meanings {
  private readonly lists = inject(Lists);
  private readonly dictionaries = inject(Dictionaries);

  of(guess: string, round: Round): Observable<readonly Meaning[]> {
    const { list, language } = round;
    const isOwn = list !== null && !bankOf(list) && !this.lists.isGone(list);
    return (isOwn ? this.lists.wordsOf(list) : of([])).pipe(
      map((words) => meaningsOf(guess, dictionaryOf([round, ...words]), language)),
      switchMap((listed) => (listed.length > 0 ? of(listed) : this.inDictionary(guess, language))),
    );
  }

  private inDictionary(guess: string, language: Language): Observable<readonly Meaning[]> {
    // As for "real words only", a list with no language is taken for English.
    const bank = language ? bankIn(language) : DEFAULT_BANK;
    if (!bank) return of([]);
    const key = keyOf(guess, language);
    // `œuf` is filed apart from the words that begin with `o`.
    return this.dictionaries
      .partWith(bank, [key, key.replace(/^oe/, 'œ')])
      .pipe(map((dictionary) => meaningsOf(guess, dictionary, language)));
  }
}

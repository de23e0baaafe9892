import { computed, inject, Injectable, untracked } from '@angular/core';
import { isPupilsDevice } from '@engine/saves/pupils-device';
import { KINDS, ownerOf, savesOf } from '@engine/saves/kinds';
import type { FoundLink } from '@engine/teaching/results/find-links';
import type { SentHandIn } from '@engine/teaching/results/hand-in-link';
import { listFor, type Receipt, receive } from '@engine/teaching/results/receive';
import { withoutPasses, withWordSet, wordSetOf } from '@engine/teaching/results/results';
import {
  CLASS_RESULTS_SAVE,
  type ClassResults,
  NO_RESULTS,
  resultsName,
} from '@engine/teaching/results/saves';
import { OWN_PREFIX } from '@engine/site';
import { bankOf } from '@engine/words/bank';
import { catchError, combineLatest, defaultIfEmpty, map, type Observable, of } from 'rxjs';
import { injectDevice } from '../core/saves/device';
import { Library } from '../core/saves/library';
import { Saves } from '../core/saves/saves';
import type { StoredValue } from '../core/saves/stored-value';
import { Lists } from '../core/words/lists';

export interface ListWords {
  readonly id: string;
  readonly wordSet: readonly string[];
}

/** The hand-ins that this browser holds, for each list. */
@Injectable({ providedIn: 'root' })
export class HandIns {
  private readonly library = inject(Library);
  private readonly saves = inject(Saves);
  private readonly lists = inject(Lists);
  private readonly device = injectDevice();

  /** The ids of the lists that have gone, and whose hand-ins or words are still here. */
  readonly formerLists = computed(() =>
    savesOf(this.device(), KINDS.classResults)
      .map(([name]) => ownerOf(name, KINDS.classResults))
      .filter((id) => !this.lists.find(id))
      .sort(),
  );

  isPupilsDevice(list: string | undefined): boolean {
    return untracked(() => isPupilsDevice(this.library.readAll(), list));
  }

  /** It follows changes, in other tabs too. */
  of(list: string): ClassResults {
    return this.stored(list).value() ?? NO_RESULTS;
  }

  /** The words that a list had when it was last seen. */
  lastWordsOf(list: string): readonly string[] {
    return this.of(list).wordSets[0] ?? [];
  }

  /** A site can replace its list at any time, and late hand-ins can only be read with its words. */
  remember({ id, wordSet }: ListWords): void {
    if (id.startsWith(OWN_PREFIX) || bankOf(id)) return;
    const before = this.stored(id).refresh() ?? NO_RESULTS;
    const results = withWordSet(before, wordSet);
    if (results !== before) this.write(id, results);
  }

  /** Stores all of the links that fit the list, or none of them where there is no room. */
  receive({ id, wordSet }: ListWords, links: readonly FoundLink[]): Receipt | 'no-room' {
    const before = this.stored(id).refresh() ?? NO_RESULTS;
    const { results, receipt } = receive(before, wordSet, links);
    return results === before || this.write(id, results) ? receipt : 'no-room';
  }

  remove(list: string, passes: readonly string[]): boolean {
    return this.write(list, withoutPasses(this.stored(list).refresh() ?? NO_RESULTS, passes));
  }

  /** Of the site's lists, only those that might fit are downloaded. */
  listFor(sent: SentHandIn): Observable<ListWords | undefined> {
    const mightFit = (id: string, count: number): boolean => {
      if (id.startsWith(OWN_PREFIX) || this.of(id).wordSets.length > 0) return true;
      // A site counts the words that the games play, and a given list may have more entries.
      return bankOf(id) ? count === sent.size : count <= sent.size;
    };
    const failures: unknown[] = [];
    const wordSetsOf = (id: string): Observable<readonly string[]> =>
      this.lists.entriesOf(id).pipe(
        map(wordSetOf),
        catchError((error: unknown) => {
          failures.push(error);
          return of(this.lastWordsOf(id));
        }),
      );
    const current = this.lists.all().filter(({ id, count }) => mightFit(id, count));
    const candidates = [
      ...current.map(({ id }) => wordSetsOf(id).pipe(map((wordSet) => ({ id, wordSet })))),
      ...this.formerLists().map((id) => of({ id, wordSet: this.lastWordsOf(id) })),
    ];
    return combineLatest(candidates).pipe(
      map((lists) => {
        const found = listFor(
          sent,
          lists.map((list) => ({ ...list, results: this.of(list.id) })),
        );
        // A list that couldn't be reached matters only if no other fits.
        if (!found && failures.length > 0) throw failures[0];
        return found;
      }),
      defaultIfEmpty(undefined),
    );
  }

  private stored(list: string): StoredValue<ClassResults> {
    return this.saves.open(resultsName(list), CLASS_RESULTS_SAVE);
  }

  private write(list: string, results: ClassResults): boolean {
    return this.library.change(() => new Map([[resultsName(list), results]]));
  }
}

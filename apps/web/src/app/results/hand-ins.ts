import { inject, Injectable } from '@angular/core';
import type { FoundLink } from '@engine/teaching/results/find-links';
import type { SentHandIn } from '@engine/teaching/results/hand-in-link';
import { listFor, type Receipt, receive } from '@engine/teaching/results/receive';
import { withoutPasses, wordSetOf } from '@engine/teaching/results/results';
import {
  CLASS_RESULTS_SAVE,
  type ClassResults,
  NO_RESULTS,
  resultsName,
} from '@engine/teaching/results/saves';
import { OWN_PREFIX } from '@engine/site';
import { combineLatest, defaultIfEmpty, map, type Observable } from 'rxjs';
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

  /** It follows changes, in other tabs too. */
  of(list: string): ClassResults {
    return this.stored(list).value() ?? NO_RESULTS;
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
    const mightFit = (id: string, count: number): boolean =>
      id.startsWith(OWN_PREFIX) || count === sent.size || this.of(id).wordSets.length > 0;
    const candidates = this.lists
      .all()
      .filter(({ id, count }) => mightFit(id, count))
      .map(({ id }) =>
        this.lists
          .wordsOf(id)
          .pipe(map((words) => ({ id, wordSet: wordSetOf(words), results: this.of(id) }))),
      );
    return combineLatest(candidates).pipe(
      map((lists) => listFor(sent, lists)),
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

import { HttpClient } from '@angular/common/http';
import { computed, inject, Injectable, signal } from '@angular/core';
import { DATA_FILES, OWN_PREFIX, type ListSummary } from '@engine/site';
import { OWN_LISTS_SAVE, wordsIn } from '@engine/lists/own-lists';
import { DEFAULT_BANK } from '@engine/words/bank';
import { DIFFICULTIES, type Word } from '@engine/words/word';
import { catchError, map, type Observable, of, throwError } from 'rxjs';
import * as v from 'valibot';
import { Api } from '../site/api';
import { cached } from '../site/cache';
import { Problem } from '../site/problem';
import { SITE } from '../site/site';
import { Saves } from '../storage/saves';
import { BuiltInWords } from './built-in-words';

// A whole list can be megabytes.
const LIST_PATIENCE_MS = 20_000;
/** A longer list is only downloaded when a draw can't do without it. */
const MAX_WORDS_FETCHED_AHEAD = 20_000;

const listsReply = v.object({
  lists: v.array(
    v.object({
      id: v.string(),
      name: v.string(),
      count: v.number(),
      language: v.nullish(v.string(), null),
    }),
  ),
});

const listReply = v.object({
  words: v.array(
    v.object({
      word: v.string(),
      length: v.number(),
      difficulty: v.picklist(DIFFICULTIES),
      definition: v.nullable(v.string()),
    }),
  ),
});

/** The site's lists and the player's own, and their words. */
@Injectable({ providedIn: 'root' })
export class Lists {
  private readonly api = inject(Api);
  private readonly http = inject(HttpClient);
  private readonly builtIn = inject(BuiltInWords);
  private readonly offered = signal(inject(SITE).lists);

  readonly own = inject(Saves).slot('lists', OWN_LISTS_SAVE);
  readonly defaultId = this.offered()[0]?.id ?? DEFAULT_BANK.id;
  readonly all = computed<readonly ListSummary[]>(() => [
    ...this.offered(),
    ...(this.own.value() ?? []).map(({ id, name, words }) => ({
      id,
      name,
      count: words.length,
      language: null,
    })),
  ]);

  private readonly ownWords = computed(
    () => new Map(this.own.value()?.map((list) => [list.id, wordsIn(list)])),
  );
  private readonly fetched = cached((id: string) => {
    const request = { path: pathOf(id), patience: LIST_PATIENCE_MS, reply: listReply };
    const unreachable = catchError<{ words: Word[] }, Observable<never>>(() =>
      throwError(
        () => new Problem(`The list “${this.find(id)?.name ?? id}” can’t be reached just now.`),
      ),
    );
    return this.isOnApi(id)
      ? this.api.get({ ...request, otherwise: () => this.api.getKept(request).pipe(unreachable) })
      : this.http.get(DATA_FILES.list(id)).pipe(
          map((body) => v.parse(listReply, body)),
          unreachable,
        );
  });

  find(id: string): ListSummary | undefined {
    return this.all().find((list) => list.id === id);
  }

  isOnApi(id: string): boolean {
    return !id.startsWith(OWN_PREFIX) && !this.find(id)?.shipped;
  }

  isLong(id: string): boolean {
    return (this.find(id)?.count ?? 0) > MAX_WORDS_FETCHED_AHEAD;
  }

  wordsOf(id: string): Observable<readonly Word[]> {
    if (id === DEFAULT_BANK.id) return this.builtIn.answers();
    if (!id.startsWith(OWN_PREFIX)) return this.fetched(id).pipe(map(({ words }) => words));
    const words = this.ownWords().get(id);
    return words ? of(words) : throwError(() => new Problem('That list has been deleted.'));
  }

  /** What offline play needs from the API. */
  servedUrls(): string[] {
    const ids = this.offered()
      .map(({ id }) => id)
      .filter((id) => id !== DEFAULT_BANK.id && this.isOnApi(id) && !this.isLong(id));
    return ids.flatMap((id) => this.api.urlOf(pathOf(id)) ?? []);
  }

  /** Adds the API's lists, which a static site doesn't know when it is built. */
  discover(): Observable<void> {
    return this.api
      .get({ path: 'lists', reply: listsReply, otherwise: () => of({ lists: [] }) })
      .pipe(
        map(({ lists }) =>
          this.offered.update((known) => [...known, ...lists.filter(({ id }) => !this.find(id))]),
        ),
      );
  }
}

function pathOf(id: string): string {
  return `lists/${encodeURIComponent(id)}`;
}

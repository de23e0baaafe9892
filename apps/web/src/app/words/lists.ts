import { inject, Injectable, signal } from '@angular/core';
import type { ListSummary } from '@engine/site';
import { BUILT_IN_LIST, DIFFICULTIES, type Word } from '@engine/words/word';
import { map, type Observable, of, throwError } from 'rxjs';
import * as v from 'valibot';
import { Api } from '../site/api';
import { cached } from '../site/cache';
import { Problem } from '../site/problem';
import { SITE } from '../site/site';
import { BuiltInWords } from './built-in-words';

// A whole list can be megabytes.
const LIST_PATIENCE_MS = 20_000;

const listsReply = v.object({
  lists: v.array(v.object({ id: v.string(), name: v.string(), count: v.number() })),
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

/** The lists that this site offers, and their words. */
@Injectable({ providedIn: 'root' })
export class Lists {
  private readonly api = inject(Api);
  private readonly builtIn = inject(BuiltInWords);
  private readonly offered = signal(inject(SITE).lists);

  readonly all = this.offered.asReadonly();
  readonly defaultId = this.offered()[0]?.id ?? BUILT_IN_LIST.id;

  private readonly served = cached((id: string) =>
    this.api.get({
      path: `lists/${encodeURIComponent(id)}`,
      patience: LIST_PATIENCE_MS,
      reply: listReply,
      otherwise: () =>
        throwError(() => new Problem(`The list “${this.nameOf(id)}” can’t be reached just now.`)),
    }),
  );

  find(id: string): ListSummary | undefined {
    return this.all().find((list) => list.id === id);
  }

  nameOf(id: string): string {
    return this.find(id)?.name ?? id;
  }

  wordsOf(id: string): Observable<readonly Word[]> {
    if (id === BUILT_IN_LIST.id) return this.builtIn.answers();
    return this.served(id).pipe(map(({ words }) => words));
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

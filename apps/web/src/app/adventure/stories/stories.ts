import { HttpClient } from '@angular/common/http';
import { computed, inject, Injectable, Injector } from '@angular/core';
import { isEditable, OWN_STORIES_SAVE } from '@engine/adventure/story-file/own-stories';
import type { Story } from '@engine/adventure/world/story';
import { DATA_FILES, OWN_PREFIX, type StorySummary } from '@engine/site';
import { catchError, concat, defer, first, map, type Observable, throwError } from 'rxjs';
import * as z from 'zod/mini';
import { Api } from '../../core/api/api';
import { cached } from '../../core/api/cached';
import { awaitCode } from '../../ui/awaited-code';
import { Problem } from '../../ui/problem';
import { SITE } from '../../core/api/site-settings';
import { Saves } from '../../core/saves/saves';

// A story was checked when it was built or served. This only tells it from a stranger's reply.
const outline = z.object({ id: z.string(), title: z.string(), rooms: z.unknown() });
const reply = z.custom<Story>((body) => outline.safeParse(body).success);

/** The site's stories and the player's own. */
@Injectable({ providedIn: 'root' })
export class Stories {
  private readonly api = inject(Api);
  private readonly http = inject(HttpClient);
  private readonly injector = inject(Injector);
  readonly offered = inject(SITE).stories;

  private readonly stored = inject(Saves).open('adventure.stories', OWN_STORIES_SAVE);

  readonly own = computed(() => this.stored.value() ?? []);
  /** All that the editor may know of. */
  readonly editable = computed(() => this.own().filter(isEditable));
  readonly all = computed<readonly StorySummary[]>(() => [...this.offered, ...this.own()]);

  private readonly fetched = cached((id: string) => {
    const request = { path: pathOf(id), reply };
    const copy = this.http.get(DATA_FILES.story(id)).pipe(map((body) => reply.parse(body)));
    if (this.offered.some((story) => story.id === id && story.shipped)) return copy;
    return concat(
      // Even after an outage, since the service worker may have the reply.
      this.api.getEvenIfAway(request),
      copy.pipe(catchError(() => this.api.getEvenIfAway({ ...request, isPatient: true }))),
    ).pipe(first());
  });

  story(id: string): Observable<Story> {
    if (!id.startsWith(OWN_PREFIX)) return this.fetched(id);
    const own = this.own().find((story) => story.id === id);
    if (!own) return throwError(() => new Problem('That story is not in this browser.'));
    return defer(async () => {
      const { StoryFiles } = await awaitCode(import('./story-files'));
      return this.injector.get(StoryFiles).compile(own);
    });
  }

  find(id: string): StorySummary | undefined {
    return this.all().find((story) => story.id === id);
  }

  /** An own story leads to another of the player's, if there is one of that name. */
  sequelOf({ id, next }: Story): StorySummary | undefined {
    if (next === undefined) return undefined;
    const own = id.startsWith(OWN_PREFIX) ? this.find(OWN_PREFIX + next.toLowerCase()) : undefined;
    return own ?? this.find(next);
  }

  /** For each of the site's stories, the addresses that it may be had from, the best first. */
  sources(): string[][] {
    return this.offered.map(({ id, shipped }) => {
      const served = shipped ? undefined : this.api.urlOf(pathOf(id));
      return [...(served ? [served] : []), DATA_FILES.story(id)];
    });
  }
}

function pathOf(id: string): string {
  return `adventures/${encodeURIComponent(id)}`;
}

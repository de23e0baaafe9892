import { HttpClient } from '@angular/common/http';
import { computed, inject, Injectable, Injector } from '@angular/core';
import { OWN_STORIES_SAVE } from '@engine/adventure/saves/stories';
import type { Story } from '@engine/adventure/world/story';
import { DATA_FILES, OWN_PREFIX, type StorySummary } from '@engine/site';
import { catchError, defer, map, type Observable, throwError } from 'rxjs';
import * as v from 'valibot';
import { Api } from '../site/api';
import { cached } from '../site/cache';
import { Problem } from '../site/problem';
import { SITE } from '../site/site';
import { Saves } from '../storage/saves';

// A story was checked when it was built or served. This only tells it from a stranger's reply.
const outline = v.object({ id: v.string(), title: v.string(), rooms: v.unknown() });
const reply = v.custom<Story>((body) => v.is(outline, body));

/** The site's stories and the player's own. */
@Injectable({ providedIn: 'root' })
export class StorySource {
  private readonly api = inject(Api);
  private readonly http = inject(HttpClient);
  private readonly injector = inject(Injector);
  private readonly offered = inject(SITE).stories;

  readonly own = inject(Saves).slot('adventure.stories', OWN_STORIES_SAVE);
  readonly all = computed<readonly StorySummary[]>(() => [
    ...this.offered,
    ...(this.own.value() ?? []),
  ]);

  private readonly fetched = cached((id: string) => {
    const request = { path: pathOf(id), reply };
    const copy = this.http.get(DATA_FILES.story(id)).pipe(map((body) => v.parse(reply, body)));
    if (this.offered.some((story) => story.id === id && story.shipped)) return copy;
    return this.api.get({
      ...request,
      otherwise: () => copy.pipe(catchError(() => this.api.getKept(request))),
    });
  });

  story(id: string): Observable<Story> {
    if (!id.startsWith(OWN_PREFIX)) return this.fetched(id);
    const own = this.own.value()?.find((story) => story.id === id);
    if (!own) return throwError(() => new Problem('That story is not in this browser.'));
    return defer(async () =>
      this.injector.get((await import('./story-files')).StoryFiles).compile(own),
    );
  }

  linkTo(id: string): string {
    return `#/adventure/${encodeURIComponent(id)}`;
  }

  /** What offline play needs from the API. */
  servedUrls(): string[] {
    return this.offered.flatMap(({ id, shipped }) =>
      shipped ? [] : (this.api.urlOf(pathOf(id)) ?? []),
    );
  }
}

function pathOf(id: string): string {
  return `adventures/${encodeURIComponent(id)}`;
}

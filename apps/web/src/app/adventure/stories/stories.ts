import { HttpClient } from '@angular/common/http';
import { computed, inject, Injectable } from '@angular/core';
import { OWN_STORIES_SAVE, type OwnStory } from '@engine/adventure/saves/stories';
import type { Story } from '@engine/adventure/world/story';
import { DATA_FILES, OWN_PREFIX, type StorySummary } from '@engine/site';
import { catchError, concat, defer, first, map, type Observable, throwError } from 'rxjs';
import * as z from 'zod/mini';
import { Api } from '../../api/api';
import { cached } from '../../api/cached';
import { Problem } from '../../ui/problem';
import { SITE } from '../../api/site-settings';
import { Saves } from '../../storage/saves';
import { StoryFiles } from './story-files';

// A story was checked when it was built or served. This only tells it from a stranger's reply.
const outline = z.object({ id: z.string(), title: z.string(), rooms: z.unknown() });
const reply = z.custom<Story>((body) => outline.safeParse(body).success);

/** The site's stories and the player's own. */
@Injectable({ providedIn: 'root' })
export class Stories {
  private readonly api = inject(Api);
  private readonly http = inject(HttpClient);
  private readonly files = inject(StoryFiles);
  private readonly offered = inject(SITE).stories;

  private readonly own = inject(Saves).open('adventure.stories', OWN_STORIES_SAVE);
  readonly all = computed<readonly StorySummary[]>(() => [
    ...this.offered,
    ...(this.own.value() ?? []),
  ]);

  private readonly fetched = cached((id: string) => {
    const request = { path: pathOf(id), reply };
    const copy = this.http.get(DATA_FILES.story(id)).pipe(map((body) => reply.parse(body)));
    if (this.offered.some((story) => story.id === id && story.shipped)) return copy;
    const fallback = copy.pipe(catchError(() => this.api.getEvenIfAway(request)));
    return concat(this.api.get(request), fallback).pipe(first());
  });

  story(id: string): Observable<Story> {
    if (!id.startsWith(OWN_PREFIX)) return this.fetched(id);
    const own = this.own.value()?.find((story) => story.id === id);
    if (!own) return throwError(() => new Problem('That story is not in this browser.'));
    return defer(() => this.files.compile(own));
  }

  /** Replaces an own story that has the same id. */
  add(story: OwnStory): void {
    this.own.update((own = []) => [...own.filter(({ id }) => id !== story.id), story]);
  }

  remove(id: string): void {
    this.own.update((own) => own?.filter((story) => story.id !== id));
  }

  /** What offline play needs from the API, given which of the site's files it has. */
  servedUrls(hasFile: (file: string) => boolean = () => false): string[] {
    return this.offered.flatMap(({ id, shipped }) =>
      shipped || hasFile(DATA_FILES.story(id)) ? [] : (this.api.urlOf(pathOf(id)) ?? []),
    );
  }
}

function pathOf(id: string): string {
  return `adventures/${encodeURIComponent(id)}`;
}

import { HttpClient } from '@angular/common/http';
import { inject, Injectable, signal } from '@angular/core';
import type { Story } from '@engine/adventure/story';
import { DATA_FILES } from '@engine/site';
import * as v from 'valibot';
import { Api } from '../site/api';
import { cached } from '../site/cache';
import { SITE } from '../site/site';

// A story was checked when it was built or served. This only tells it from a stranger's reply.
const outline = v.object({ id: v.string(), title: v.string(), rooms: v.unknown() });
const story = v.custom<Story>((reply) => v.is(outline, reply));

@Injectable({ providedIn: 'root' })
export class StorySource {
  private readonly api = inject(Api);
  private readonly http = inject(HttpClient);

  private readonly offered = signal(inject(SITE).stories);

  readonly all = this.offered.asReadonly();

  readonly story = cached((id: string) =>
    this.api.get({
      path: `adventures/${encodeURIComponent(id)}`,
      reply: story,
      otherwise: () => this.http.get<Story>(DATA_FILES.story(id)),
    }),
  );

  linkTo(id: string): string {
    return `#/adventure/${encodeURIComponent(id)}`;
  }
}

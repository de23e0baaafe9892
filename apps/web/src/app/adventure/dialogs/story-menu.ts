import { NgTemplateOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import { whichCopy } from '@engine/adventure/editor/tell-apart';
import { transcriptText } from '@engine/adventure/play/session';
import type { OwnStory, SiteStory } from '@engine/adventure/story-file/own-stories';
import { DAILY_PREFIX, OWN_PREFIX, routeOfStory } from '@engine/site';
import { NO_ROOM } from '../../core/saves/library';
import { DialogButton } from '../../ui/dialog-button';
import { download } from '../../ui/download';
import { StoryStore } from '../play/story-store';
import { StoryOpener } from './story-opener';
import { injectReceiveStory } from '../stories/receive-story';
import { injectRemoveStory } from '../stories/remove-story';
import { Stories } from '../stories/stories';

const formatTime = (time: number): string =>
  new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

@Component({
  selector: 'app-story-menu',
  imports: [NgTemplateOutlet, RouterLink, StoryOpener],
  template: `
    <ng-template #actions>
      @if (store.session()) {
        <div class="row">
          <button type="button" (click)="downloadTranscript()">Download the transcript</button>
          <button type="button" (click)="restart()">Restart</button>
        </div>
      }
    </ng-template>
    <ul class="plain-list stack">
      <li class="card" [attr.aria-current]="isDaily || null">
        <h3><a routerLink="/adventure/daily" (click)="dialog.close()">The daily story</a></h3>
        <p class="aside">A new short caper each day, the same for everyone.</p>
        <ng-container [ngTemplateOutlet]="isDaily ? actions : null" />
      </li>
      @for (story of stories.all(); track story.id) {
        @let isOpen = story.id === store.id;
        @let copy = copies().get(story.id);
        <li class="card" [attr.aria-current]="isOpen || null">
          <h3>
            <a [routerLink]="routeOfStory(story.id)" (click)="dialog.close()">{{ story.title }}</a>
          </h3>
          @if (copy) {
            <p class="copy">{{ copy }}</p>
          }
          <p class="aside">{{ story.summary }}</p>
          @if (!isOpen && isOwn(story.id)) {
            <div class="row">
              <button type="button" (click)="remove(story, copy)">Remove</button>
            </div>
          }
          <ng-container [ngTemplateOutlet]="isOpen ? actions : null" />
        </li>
      }
    </ul>
    <p class="aside">Each story keeps its own save.</p>
    @if (isEditable()) {
      <a class="button" [routerLink]="['/editor', store.id]">Edit this story</a>
    } @else if (original(); as story) {
      <button type="button" (click)="editCopy(story)">Edit a copy of this story</button>
      @if (hasNoRoom()) {
        <p class="problem" role="alert">No copy was made: {{ noRoom }}.</p>
      }
    } @else {
      <a class="button" routerLink="/editor">Write a story</a>
    }
    <app-story-opener (chosen)="play($event)" />
  `,
  styles: `
    li {
      display: grid;
      gap: var(--space-2);
    }

    .copy {
      font-size: var(--text-s);
      font-weight: 600;
    }

    [aria-current] {
      border: 2px solid var(--accent);
    }
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StoryMenu {
  protected readonly store = inject(StoryStore);
  protected readonly stories = inject(Stories);
  protected readonly dialog = inject(DialogButton);
  protected readonly remove = injectRemoveStory();

  protected readonly routeOfStory = routeOfStory;
  protected readonly isDaily = this.store.id.startsWith(DAILY_PREFIX);
  protected readonly isEditable = computed(() =>
    this.stories.editable().some(({ id }) => id === this.store.id),
  );

  private readonly router = inject(Router);
  private readonly receive = injectReceiveStory();

  /** By id, what tells a story from others of its title. */
  protected readonly copies = computed(() => {
    const all = { own: this.stories.own(), offered: this.stories.offered };
    return new Map(all.own.map((story) => [story.id, whichCopy(story, all, formatTime)]));
  });
  /** The site's story that is in play, if its author lets it be edited. */
  protected readonly original = computed(() => {
    const story: SiteStory | undefined = this.store.story();
    if (story?.yaml === undefined) return undefined;
    return { title: story.title, summary: story.summary, yaml: story.yaml };
  });
  protected readonly hasNoRoom = signal(false);
  protected readonly noRoom = NO_ROOM;

  protected editCopy(story: Omit<OwnStory, 'id'>): void {
    const id = this.receive(story);
    this.hasNoRoom.set(!id);
    if (id) void this.router.navigate(['editor', id]);
  }

  protected isOwn(id: string): boolean {
    return id.startsWith(OWN_PREFIX);
  }

  protected play(id: string): void {
    void this.router.navigate(routeOfStory(id));
    this.dialog.close();
  }

  protected downloadTranscript(): void {
    const text = transcriptText(
      this.store.story()?.title ?? '',
      this.store.session()?.transcript ?? [],
    );
    download(
      `${this.store.id.replace(OWN_PREFIX, '').replace('/', '-')}-transcript.txt`,
      text,
      'text/plain',
    );
  }

  protected restart(): void {
    this.store.submit('restart');
    this.dialog.close();
  }
}

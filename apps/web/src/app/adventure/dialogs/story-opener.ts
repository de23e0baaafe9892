import { ChangeDetectionStrategy, Component, inject, output, signal } from '@angular/core';
import type { OwnStory } from '@engine/adventure/saves/stories';
import { messageOf } from '../../ui/problem';
import { FileButton } from '../../ui/file-button';
import { StoryFiles } from '../stories/story-files';
import { Stories } from '../stories/stories';
import { StoryCheck } from './story-check';

/** Opens an author's file, keeps it, and shows the result of its check. */
@Component({
  selector: 'app-story-opener',
  imports: [FileButton, StoryCheck],
  template: `
    <app-file-button accept=".yaml,.yml,.txt" (picked)="open($event)"
      >Open your own story</app-file-button
    >
    <div class="stack" aria-live="polite">
      @for (line of lines(); track $index) {
        <p class="problem">{{ line }}</p>
      }
    </div>
    @if (opened(); as story) {
      <app-story-check [story]="story" />
      <button type="button" class="primary" (click)="chosen.emit(story.id)">
        Play {{ story.title }}
      </button>
    }
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StoryOpener {
  readonly chosen = output<string>();

  protected readonly opened = signal<OwnStory | undefined>(undefined);
  protected readonly lines = signal<readonly string[]>([]);
  private readonly files = inject(StoryFiles);
  private readonly stories = inject(Stories);

  protected async open(file: File): Promise<void> {
    this.opened.set(undefined);
    this.lines.set([]);
    try {
      const story = await this.files.read(file);
      this.stories.add(story);
      this.opened.set(story);
    } catch (error) {
      this.lines.set([`${file.name} can’t be played.`, ...messageOf(error).split('\n')]);
    }
  }
}

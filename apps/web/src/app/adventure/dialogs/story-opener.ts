import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  type ElementRef,
  inject,
  output,
  signal,
  viewChild,
} from '@angular/core';
import type { OwnStory } from '@engine/adventure/story-file/own-stories';
import { isEditOf, namesakesOf, saveStory, uniqueStory } from '@engine/saves/stories';
import { Library, NO_ROOM } from '../../core/saves/library';
import { Confirm } from '../../ui/confirm';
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
      <button #play type="button" class="primary" (click)="chosen.emit(story.id)">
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
  private readonly library = inject(Library);
  private readonly confirm = inject(Confirm);
  private readonly stories = inject(Stories);

  private readonly playButton = viewChild<ElementRef<HTMLElement>>('play');

  constructor() {
    // On a phone the check and this button appear below the dialog's fold.
    afterRenderEffect(() => this.playButton()?.nativeElement.scrollIntoView({ block: 'nearest' }));
  }

  protected async open(file: File): Promise<void> {
    this.opened.set(undefined);
    this.lines.set([]);
    try {
      const story = await this.identify(await this.files.read(file));
      if (this.library.change((device) => saveStory(device, story))) this.opened.set(story);
      else this.lines.set([`${file.name} was not opened: ${NO_ROOM}. Make room under Backup.`]);
    } catch (error) {
      this.lines.set([`${file.name} can’t be played.`, ...messageOf(error).split('\n')]);
    }
  }

  /** A file of the same name that is no plain edit may be another story. Only its author can tell. */
  private async identify(story: OwnStory): Promise<OwnStory> {
    const namesakes = namesakesOf(this.stories.own(), story);
    const edited = namesakes.find((old) => isEditOf(old, story));
    const old = edited ?? namesakes.at(-1);
    const isEdit =
      old &&
      (edited ??
        (await this.confirm.ask({
          lang: 'en',
          question: `Is “${story.title}” a new version of “${old.title}”?`,
          detail: 'Their files have the same name. A new version takes over the saved game.',
          yes: 'Replace it',
          no: 'Keep both',
        })));
    return isEdit ? { ...story, id: old.id } : uniqueStory(this.stories.own(), story);
  }
}

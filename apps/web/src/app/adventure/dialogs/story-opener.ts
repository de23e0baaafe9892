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
import { MAX_STORY_BYTES, TOO_LARGE } from '@engine/adventure/story-file/faults';
import type { OwnStory } from '@engine/adventure/story-file/own-stories';
import { isEditOf, namesakesOf, saveStory, uniqueStory } from '@engine/saves/stories';
import { decode, type Encoding, isBinary } from '@engine/words/decode';
import { textFaultText } from '@engine/words/text-fault';
import { Library, NO_ROOM } from '../../core/saves/library';
import { Confirm } from '../../ui/confirm';
import { EncodingMenu, type UnmarkedFile } from '../../ui/encoding-menu';
import { messageOf, Problem } from '../../ui/problem';
import { FileButton } from '../../ui/file-button';
import { Spoken } from '../../ui/spoken';
import { StoryFiles } from '../stories/story-files';
import { Stories } from '../stories/stories';
import { StoryCheck } from './story-check';

/** Opens an author's file, keeps it, and shows the result of its check. */
@Component({
  selector: 'app-story-opener',
  imports: [EncodingMenu, FileButton, Spoken, StoryCheck],
  template: `
    <app-file-button accept=".yaml,.yml,.txt" (picked)="open($event)"
      >Open your own story</app-file-button
    >
    <div class="stack" appSpoken>
      @for (line of lines(); track $index) {
        <p class="problem">{{ line }}</p>
      }
    </div>
    @if (unmarked(); as file) {
      <app-encoding-menu
        [file]="file"
        [encoding]="encoding()"
        (chosen)="encoding.set($event); lines.set([])"
      />
      <button
        type="button"
        class="primary"
        [disabled]="!encoding()"
        (click)="open(file, encoding())"
      >
        Open the story
      </button>
    }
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
  protected readonly unmarked = signal<UnmarkedFile | undefined>(undefined);
  protected readonly encoding = signal<Encoding | undefined>(undefined);
  private readonly files = inject(StoryFiles);
  private readonly library = inject(Library);
  private readonly confirm = inject(Confirm);
  private readonly stories = inject(Stories);

  private readonly playButton = viewChild<ElementRef<HTMLElement>>('play');

  constructor() {
    // On a phone the check and this button appear below the dialog's fold.
    afterRenderEffect(() => this.playButton()?.nativeElement.scrollIntoView({ block: 'nearest' }));
  }

  protected async open(file: File | UnmarkedFile, encoding?: Encoding): Promise<void> {
    this.opened.set(undefined);
    this.lines.set([]);
    this.unmarked.set(undefined);
    this.encoding.set(undefined);
    try {
      const bytes = 'size' in file ? await bytesOf(file) : file.bytes;
      const decoded = decode(bytes, encoding);
      if (!decoded.ok) {
        if (decoded.error.code !== 'not-in') throw new Problem(textFaultText(decoded.error));
        this.lines.set([
          `${file.name} is not UTF-8 text at line ${decoded.error.line}. Choose its encoding, or save it as UTF-8.`,
        ]);
        return this.unmarked.set({ name: file.name, bytes });
      }
      const story = await this.identify(await this.files.read(file.name, decoded.value.text));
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

async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > MAX_STORY_BYTES) throw new Problem(TOO_LARGE);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (isBinary(bytes)) throw new Problem('This is not a text file. A story is written in YAML.');
  return bytes;
}

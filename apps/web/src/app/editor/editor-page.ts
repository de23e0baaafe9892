import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  Injector,
  input,
  linkedSignal,
  type OnInit,
  resource,
  signal,
  viewChild,
} from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { FormsModule } from '@angular/forms';
import { BAKERY } from '@engine/adventure/editing/bakery';
import { EMPTY_ROOM, escapeRoom } from '@engine/adventure/editing/starters';
import { replay, type Trial } from '@engine/adventure/editing/trial';
import { OWN_LISTS_SAVE, type OwnList, wordsIn } from '@engine/lists/own-lists';
import { debounceTime } from 'rxjs';
import { Transcript } from '../adventure/board/transcript';
import { Saves } from '../storage/saves';
import { Confirm, type Question } from '../ui/confirm';
import { DialogButton } from '../ui/dialog-button';
import { problemOf } from '../ui/problem';
import { TopBar } from '../ui/top-bar';
import { Verbatim } from '../ui/verbatim';
import { Draft } from './draft';
import { StoryShare } from './story-share';
import { type Mark, StoryText } from './story-text';
import { Trials } from './trials';
import { WholeMap } from './whole-map';

const READ_AFTER_MS = 200;
const LEAVE_UNSAVED: Question = {
  question: 'Leave this story unsaved?',
  detail: 'There is no room to save it. Share can download it first.',
  yes: 'Leave it',
  lang: 'en',
};

@Component({
  selector: 'app-editor-page',
  imports: [
    DialogButton,
    FormsModule,
    StoryShare,
    StoryText,
    TopBar,
    Transcript,
    Verbatim,
    WholeMap,
  ],
  providers: [Draft],
  templateUrl: './editor-page.html',
  styleUrl: './editor-page.css',
  host: { class: 'page', 'data-game': 'adventure', lang: 'en' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EditorPage implements OnInit {
  /** The id of the own story to open. With none, it is the one that was edited last. */
  readonly story = input<string>();

  protected readonly draft = inject(Draft);
  protected readonly lists = inject(Saves).open('lists', OWN_LISTS_SAVE).value;
  private readonly trials = inject(Trials);
  private readonly confirm = inject(Confirm);
  private readonly injector = inject(Injector);
  private readonly editor = viewChild.required(StoryText);

  protected readonly starters = { empty: EMPTY_ROOM, bakery: BAKERY };
  protected readonly panes = ['Text', 'Map', 'Play'] as const;
  /** A phone shows one at a time. */
  protected readonly pane = signal<(typeof this.panes)[number]>('Text');

  private readonly settled = toSignal(
    toObservable(this.draft.text).pipe(debounceTime(READ_AFTER_MS)),
  );
  private readonly reading = resource({
    params: this.settled,
    loader: ({ params, abortSignal }) => this.trials.read(params, abortSignal),
  });
  private readonly read = computed(() =>
    this.reading.hasValue() ? this.reading.value() : undefined,
  );
  /** Missing while the text has faults, or has not been read since the last key. */
  protected readonly current = computed(() => {
    const read = this.read();
    return read?.ok && this.settled() === this.draft.text() ? read.value : undefined;
  });
  /** The map and the game stay up from the last text that had no faults. */
  protected readonly trial = linkedSignal<Trial | undefined, Trial | undefined>({
    source: this.current,
    computation: (current, before) => current ?? before?.value,
  });
  protected readonly marks = linkedSignal({
    source: this.read,
    computation: (read, before): readonly Mark[] => {
      if (!read) return before?.value ?? [];
      const severity = read.ok ? 'warning' : 'error';
      return (read.ok ? read.value.warnings : read.error).map((fault) => ({ ...fault, severity }));
    },
  });
  protected readonly hasFaults = computed(() =>
    this.marks().some(({ severity }) => severity === 'error'),
  );
  protected readonly proof = resource({
    params: () => this.current()?.story,
    loader: ({ params, abortSignal }) => this.trials.prove(params, abortSignal),
  });
  protected readonly problem = problemOf({
    error: computed(() => this.reading.error() ?? this.proof.error()),
  });

  protected readonly commands = signal<readonly string[]>([]);
  protected readonly typed = signal('');
  protected readonly session = computed(() => {
    const story = this.trial()?.story;
    return story && replay(story, this.commands());
  });

  ngOnInit(): void {
    if (!this.draft.open(this.story()) && !this.draft.open(this.draft.all().at(-1)?.id))
      this.draft.start(BAKERY);
  }

  protected async open(id: string, dialog: DialogButton): Promise<void> {
    if (await this.leave(dialog)) this.draft.open(id);
  }

  protected async start(yaml: string, dialog: DialogButton): Promise<void> {
    if (await this.leave(dialog)) this.draft.start(yaml);
  }

  protected escapeRoomOf(list: OwnList): string {
    return escapeRoom(list.name, wordsIn(list));
  }

  protected goTo(line = 1): void {
    this.pane.set('Text');
    afterNextRender(() => this.editor().goTo(line), { injector: this.injector });
  }

  protected play(commands: readonly string[]): void {
    this.commands.set(commands);
    this.pane.set('Play');
  }

  protected submit(): void {
    if (this.typed().trim()) this.commands.update((commands) => [...commands, this.typed()]);
    this.typed.set('');
  }

  private async leave(dialog: DialogButton): Promise<boolean> {
    dialog.close();
    const mayLeave = this.draft.save() || (await this.confirm.ask(LEAVE_UNSAVED));
    if (mayLeave) this.commands.set([]);
    return mayLeave;
  }
}

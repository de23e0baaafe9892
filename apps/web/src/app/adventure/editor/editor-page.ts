import { Location } from '@angular/common';
import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  Injector,
  input,
  linkedSignal,
  type OnInit,
  resource,
  signal,
  viewChild,
} from '@angular/core';
import { takeUntilDestroyed, toObservable, toSignal } from '@angular/core/rxjs-interop';
import { FormsModule } from '@angular/forms';
import {
  NavigationCancel,
  NavigationCancellationCode,
  NavigationSkipped,
  Router,
} from '@angular/router';
import { BAKERY } from '@engine/adventure/editor/bakery';
import { escapeRoom } from '@engine/adventure/editor/escape-room';
import { tellApart } from '@engine/adventure/editor/tell-apart';
import { cautionOf, replay, type Trial } from '@engine/adventure/editor/trial';
import { describeProgress } from '@engine/adventure/proof/search';
import type { OwnStory } from '@engine/adventure/story-file/own-stories';
import { OWN_LISTS_SAVE, type OwnList, entriesIn, hasWordToPlay } from '@engine/lists/own-lists';
import { wordsToPlay } from '@engine/words/entry';
import { debounceTime } from 'rxjs';
import { announceReplies } from '../board/replies';
import { Transcript } from '../board/transcript';
import { injectRemoveStory } from '../stories/remove-story';
import { Stories } from '../stories/stories';
import { StoryFiles } from '../stories/story-files';
import { Saves } from '../../core/saves/saves';
import { AboveKeyboard } from '../../ui/above-keyboard';
import { Confirm, type Question } from '../../ui/confirm';
import { StorageWarning } from '../../core/saves/storage-warning';
import { DialogButton } from '../../ui/dialog-button';
import { Icon } from '../../ui/icon';
import { problemOf } from '../../ui/problem';
import { injectIsWide } from '../../ui/screen';
import { TopBar } from '../../ui/top-bar';
import { Verbatim } from '../../ui/verbatim';
import { Draft } from './draft';
import { EditorHelp } from './editor-help';
import { Manual } from './manual/manual';
import { STARTERS } from './starters';
import { StoryShare } from './story-share';
import { type Mark, StoryText } from './story-text';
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
    EditorHelp,
    FormsModule,
    Icon,
    Manual,
    StorageWarning,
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
  hostDirectives: [AboveKeyboard],
  host: {
    class: 'page',
    'data-game': 'adventure',
    lang: 'en',
    '(window:beforeunload)': 'askIfUnsaved($event)',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EditorPage implements OnInit {
  /** The id of the own story to open. With none, it is the one that was edited last. */
  readonly story = input<string>();
  /** A heading of the manual to open beside it. */
  readonly manual = input<string>();

  protected readonly draft = inject(Draft);
  private readonly allLists = inject(Saves).open('lists', OWN_LISTS_SAVE).value;
  /** Those with a word that can open a lock. */
  protected readonly lists = computed(() =>
    this.allLists()?.filter((list) => !list.isPutAway && hasWordToPlay(list)),
  );
  private readonly files = inject(StoryFiles);
  private readonly confirm = inject(Confirm);
  private readonly removeStory = injectRemoveStory();
  private readonly router = inject(Router);
  private readonly location = inject(Location);
  private readonly injector = inject(Injector);
  private readonly editor = viewChild.required(StoryText);

  protected readonly starters = STARTERS;
  protected readonly panes = ['Text', 'Map', 'Play', 'Manual'] as const;
  /** A phone shows one at a time. A wide screen has the manual in place of the map and the game. */
  protected readonly pane = linkedSignal<(typeof this.panes)[number]>(() =>
    this.manual() ? 'Manual' : 'Text',
  );
  protected readonly isWide = injectIsWide();
  /** From then on it is only hidden, and so keeps the reader's place. */
  protected readonly hasShownManual = linkedSignal({
    source: this.pane,
    computation: (pane, before): boolean => pane === 'Manual' || !!before?.value,
  });

  /** The one that was edited last comes first. */
  protected readonly own = computed(() =>
    this.draft
      .all()
      .map((story, _, all) => ({ ...story, summary: tellApart(story, all) }))
      .reverse(),
  );
  /** The address named a story that this browser doesn't have, or may not edit. */
  protected readonly isMissing = signal(false);
  private readonly received = inject(Stories).own;
  protected readonly isPlayOnly = computed(() =>
    this.received().some(({ id, isPlayOnly }) => id === this.story() && isPlayOnly),
  );

  private readonly settled = toSignal(
    toObservable(this.draft.text).pipe(debounceTime(READ_AFTER_MS)),
  );
  private readonly reading = resource({
    params: this.settled,
    loader: ({ params, abortSignal }) => this.files.readTrial(params, abortSignal),
  });
  private readonly read = computed(() =>
    this.reading.hasValue() ? this.reading.value() : undefined,
  );
  /** Missing while the text has faults, or has not been read since the last key. */
  protected readonly current = computed(() => {
    const read = this.read();
    return read?.ok && this.settled() === this.draft.text() ? read.value : undefined;
  });
  private readonly lastSound = linkedSignal<Trial | undefined, Trial | undefined>({
    source: this.current,
    computation: (current, before) => current ?? before?.value,
  });
  /** The map and the game stay up from this story's last text that had no faults. */
  protected readonly trial = computed(() => this.lastSound() ?? this.current());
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
    loader: ({ params, abortSignal }) =>
      this.files.prove(params, abortSignal, (states) => this.tried.set(states)),
  });
  /** How many states the proof of this text has been through. */
  private readonly tried = linkedSignal({ source: this.current, computation: () => 0 });
  protected readonly progress = computed(() =>
    this.proof.isLoading() && this.tried() > 0 ? describeProgress(this.tried()) : undefined,
  );
  protected readonly problem = problemOf({
    error: computed(() => this.reading.error() ?? this.proof.error()),
  });

  protected readonly verdict = computed(() => {
    if (this.problem() || this.hasFaults()) return 'faulty';
    return this.proof.hasValue() ? this.proof.value().verdict : undefined;
  });
  protected readonly isBad = computed(() => ['faulty', 'unfair'].includes(this.verdict() ?? ''));
  protected readonly caution = computed(() =>
    this.proof.hasValue()
      ? cautionOf(this.proof.value())
      : 'The check has not finished, so a player might get stuck.',
  );

  protected readonly commands = signal<readonly string[]>([]);
  protected readonly typed = signal('');
  protected readonly session = computed(() => {
    const story = this.trial()?.story;
    return story && replay(story, this.commands());
  });

  constructor() {
    announceReplies(() => (this.commands().length > 0 && this.session()?.transcript) || []);
    effect(() => this.showAddress());
    // The router still holds the address that the page opened at. It puts that back when leaving is
    // refused, and skips a visit to it.
    this.router.events.pipe(takeUntilDestroyed()).subscribe((event) => {
      if (event instanceof NavigationSkipped) void this.reopen();
      else if (
        event instanceof NavigationCancel &&
        event.code === NavigationCancellationCode.GuardRejected
      )
        this.showAddress();
    });
  }

  ngOnInit(): void {
    if (this.draft.open(this.story())) return;
    this.isMissing.set(this.story() !== undefined);
    this.openLatest();
  }

  async mayLeave(): Promise<boolean> {
    return this.draft.save() || this.confirm.ask(LEAVE_UNSAVED);
  }

  protected async open(id: string, dialog: DialogButton): Promise<void> {
    if (await this.leave(dialog)) this.draft.open(id);
  }

  protected async start(yaml: string, dialog: DialogButton): Promise<void> {
    if (await this.leave(dialog)) this.draft.start(yaml);
  }

  protected async remove(story: OwnStory): Promise<void> {
    if (!(await this.removeStory(story, story.summary))) return;
    if (story.id === this.draft.id()) {
      this.clear();
      this.openLatest();
    } else {
      // There may be room for it now.
      this.draft.save();
    }
  }

  protected askIfUnsaved(event: BeforeUnloadEvent): void {
    if (!this.draft.save()) event.preventDefault();
  }

  protected escapeRoomOf(list: OwnList): string {
    return escapeRoom(list.name, wordsToPlay(entriesIn(list), list.language), list.language);
  }

  protected goTo(line = 1): void {
    if (!this.isWide()) this.pane.set('Text');
    afterNextRender(() => this.editor().goTo(line), { injector: this.injector });
  }

  protected play(commands: readonly string[]): void {
    this.commands.set(commands);
    this.pane.set('Play');
  }

  protected submit(box: HTMLInputElement): void {
    if (this.typed().trim()) this.commands.update((commands) => [...commands, this.typed()]);
    this.typed.set('');
    // Typed and sent between two renders, the text looks unchanged to the binding.
    box.value = '';
  }

  private async leave(dialog?: DialogButton): Promise<boolean> {
    dialog?.close();
    const mayLeave = await this.mayLeave();
    if (mayLeave) this.clear();
    return mayLeave;
  }

  private clear(): void {
    this.commands.set([]);
    this.lastSound.set(undefined);
    this.isMissing.set(false);
  }

  private openLatest(): void {
    if (!this.draft.open(this.draft.all().at(-1)?.id)) this.draft.start(BAKERY);
  }

  private async reopen(): Promise<void> {
    const id = this.story();
    if (id && id !== this.draft.id() && (await this.leave()))
      this.isMissing.set(!this.draft.open(id));
    this.showAddress();
  }

  /** Not by navigating, which would make a new page and lose the cursor at a starter's first save. */
  private showAddress(): void {
    const path = this.draft.isListed() ? ['/editor', this.draft.id()] : ['/editor'];
    const address = this.router.serializeUrl(this.router.createUrlTree(path));
    this.location.replaceState(address, '', this.location.getState());
  }
}

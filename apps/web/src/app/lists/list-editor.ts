import {
  ChangeDetectionStrategy,
  Component,
  computed,
  type ElementRef,
  inject,
  input,
  type OnInit,
  output,
  signal,
  viewChild,
} from '@angular/core';
import { rxResource } from '@angular/core/rxjs-interop';
import { mayBorrow } from '@engine/lists/borrow';
import { MAX_NAME_LENGTH, partNames, tidyName } from '@engine/lists/names';
import { ownList, type OwnList, withBorrowed } from '@engine/lists/own-lists';
import type { Entry } from '@engine/words/word';
import { Announcer } from '../ui/announcer';
import { Choice } from '../ui/choice';
import { Confirm } from '../ui/confirm';
import { plural } from '../ui/format';
import { focusUnlessTouch } from '../ui/screen';
import { Spoken } from '../ui/spoken';
import { Borrowing } from './borrowing';
import { LanguageField } from './language-field';
import { ListReport } from './list-report';
import { ListSource } from './list-source';
import { newListId, OwnLists } from './own-lists';
import { ReadingQuestion } from './reading-question';
import { wordCount } from './wording';
import { allowDrop, droppedFile, WordsBox } from './words-box';

/**
 * Makes a list, or a term's lists, from text or a file. It also opens an earlier release's unsaved
 * edit of a list, which was text.
 */
@Component({
  selector: 'app-list-editor',
  imports: [Choice, LanguageField, ListReport, ReadingQuestion, Spoken, WordsBox],
  providers: [ListSource],
  templateUrl: './list-editor.html',
  styleUrl: './editor.css',
  styles: `
    .parts {
      max-height: 16rem;
      overflow-y: auto;
      padding: var(--space-2) var(--space-3);
      border-radius: var(--radius-m);
      background: var(--wash);
    }
  `,
  host: { '(dragover)': 'allowDrop($event)', '(drop)': 'drop($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ListEditor implements OnInit {
  /** The id that the list has, or will have. */
  readonly listId = input.required<string>();
  /** What the list is called if it is given no name. */
  readonly usualName = input<string>();
  readonly edited = output();
  readonly closed = output();

  protected readonly lists = inject(OwnLists);
  protected readonly source = inject(ListSource);
  private readonly borrowing = inject(Borrowing);
  private readonly confirm = inject(Confirm);
  private readonly announcer = inject(Announcer);
  private readonly nameBox = viewChild.required<ElementRef<HTMLElement>>('nameBox');
  private readonly box = viewChild.required(WordsBox);

  protected readonly maxNameLength = MAX_NAME_LENGTH;
  protected readonly allowDrop = allowDrop;
  protected readonly wordCount = wordCount;
  protected readonly list = computed(() => this.lists.find(this.listId()));
  protected readonly name = signal('');
  protected readonly refusal = signal<string | null>(null);
  protected readonly bank = rxResource({
    params: () => {
      const [words, language] = [this.source.entries(), this.source.language()];
      return words && mayBorrow(words, language) ? { words, language } : undefined;
    },
    stream: ({ params: { words, language } }) => this.borrowing.offerFor(words, language),
  });
  protected readonly offer = computed(() => (this.bank.hasValue() ? this.bank.value() : undefined));
  /** This and the next are undefined until the teacher chooses. */
  private readonly wantsToBorrow = signal<boolean | undefined>(undefined);
  private readonly chosenClueLanguage = signal<string | null | undefined>(undefined);
  protected readonly borrows = computed(() => this.wantsToBorrow() ?? this.offer()?.isAdvised);
  protected readonly hasClues = computed(() => !!this.source.entries()?.some(({ clue }) => clue));
  protected readonly clueLanguage = computed(() => {
    const chosen = this.chosenClueLanguage();
    return chosen === undefined ? (this.source.reading()?.clueLanguage ?? null) : chosen;
  });
  /** As they will be saved. */
  protected readonly entries = computed(() => {
    const entries = this.source.entries();
    return entries && this.withClues(entries);
  });
  /** The lists that the words could become, if they are more than one. */
  protected readonly parts = computed(() => {
    const parts = this.list() ? [] : this.source.parts();
    const names = partNames(
      this.name(),
      parts.map(
        ({ name }) => name || (this.name().trim() ? '' : this.lists.unnamed(this.usualName())),
      ),
    );
    return parts.length < 2 ? [] : parts.map((part, at) => ({ ...part, name: names[at] ?? '' }));
  });
  protected readonly canSave = computed(() => this.source.isReady() && !this.bank.isLoading());
  protected readonly exampleName = $localize`Week 1 spellings`;
  private isChanged = false;
  /** A second click can come before the editor has left the page. */
  private isSaved = false;
  private listWhenOpened: string | undefined;
  /** A name that came from a file gives way to the next file's. */
  private lastFileName = '';

  ngOnInit(): void {
    const [draft, list] = [this.lists.drafts()[this.listId()], this.list()];
    const { language = list?.language, clueLanguage = list?.clueLanguage } = draft ?? {};
    this.isChanged = draft !== undefined;
    this.listWhenOpened = JSON.stringify(list);
    this.name.set(draft?.name ?? '');
    this.lastFileName = withoutEnding(draft?.file?.name ?? '');
    this.wantsToBorrow.set(draft?.borrows ?? (list?.borrowed && list.borrowed.length > 0));
    this.chosenClueLanguage.set(clueLanguage);
    void this.source.start({ text: '', ...draft, language });
  }

  focus(): void {
    focusUnlessTouch(this.nameBox().nativeElement);
  }

  protected rename(name: string): void {
    this.name.set(name);
    this.keepDraft();
  }

  protected nameAfter(file: string): void {
    const fileName = withoutEnding(file);
    if (['', this.lastFileName].includes(this.name())) this.name.set(fileName);
    this.lastFileName = fileName;
  }

  protected chooseLanguage(language: string | null): void {
    void this.source.choose({ language });
    this.keepDraft();
  }

  protected chooseClueLanguage(language: string | null): void {
    this.chosenClueLanguage.set(language);
    this.keepDraft();
  }

  protected borrow(isWanted: boolean): void {
    this.wantsToBorrow.set(isWanted);
    this.keepDraft();
  }

  protected drop(event: DragEvent): void {
    const file = droppedFile(event);
    if (file) void this.box().open(file);
  }

  protected async save(inParts: boolean): Promise<void> {
    if (!this.canSave() || this.isSaved) return;
    const question = {
      question: $localize`This list was changed in another tab. Replace it?`,
      yes: $localize`Replace it`,
    };
    this.lists.refresh();
    const isOvertaken = this.list() && JSON.stringify(this.list()) !== this.listWhenOpened;
    if (isOvertaken && !(await this.confirm.ask(question))) return;
    const name = tidyName(this.name()) || this.lists.unnamed(this.usualName());
    // The first part takes the draft's id, as a list that is saved whole does.
    const lists = (inParts ? this.parts() : [{ name, entries: this.source.entries() ?? [] }]).map(
      (part, place) => this.listOf(place === 0 ? this.listId() : newListId(), part),
    );
    const saved = this.lists.saveDraft(this.listId(), lists);
    this.isSaved = saved.ok;
    if (saved.ok) {
      this.announcer.say(
        inParts
          ? plural(lists.length, $localize`one {# list is saved.} other {# lists are saved.}`)
          : $localize`“${name}:name:” is saved.`,
      );
      this.closed.emit();
    } else {
      const advice = $localize`What you write under Name goes in front of each list’s name.`;
      const { text, isNameTaken } = saved.error;
      this.refusal.set(inParts && isNameTaken ? `${text} ${advice}` : text);
      if (isNameTaken) this.nameBox().nativeElement.focus();
    }
  }

  protected async cancel(): Promise<void> {
    const question = {
      question: $localize`Throw away what you typed?`,
      yes: $localize`Throw it away`,
      no: $localize`Keep editing`,
    };
    if (this.isChanged && !(await this.confirm.ask(question))) return;
    this.lists.dropDraft(this.listId());
    this.closed.emit();
  }

  protected keepDraft(): void {
    this.isChanged = true;
    this.refusal.set(null);
    this.lists.keepDraft(this.listId(), {
      text: '',
      ...this.lists.drafts()[this.listId()],
      ...this.source.draft(),
      name: this.name(),
      clueLanguage: this.chosenClueLanguage(),
      borrows: this.wantsToBorrow(),
    });
    this.edited.emit();
  }

  private listOf(id: string, { name, entries }: { name: string; entries: Entry[] }): OwnList {
    const list = ownList(id, {
      name,
      entries: this.withClues(entries),
      language: this.source.language(),
      clueLanguage: (this.hasClues() && this.clueLanguage()) || undefined,
    });
    return this.wantsToBorrow() === false ? { ...list, borrowed: [] } : list;
  }

  private withClues(entries: Entry[]): Entry[] {
    const language = this.source.language();
    if (!this.borrows() || !mayBorrow(entries, language)) return entries;
    // With the bank out of reach, the list keeps what it borrowed before.
    const definitions = this.offer()?.definitions ?? new Map(this.list()?.borrowed);
    return withBorrowed(entries, definitions, language);
  }
}

function withoutEnding(fileName: string): string {
  return fileName.replace(/\.[^.]*$/, '');
}

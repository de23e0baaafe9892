import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  type OnInit,
  output,
  signal,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { FormsModule } from '@angular/forms';
import { MAX_NAME_LENGTH, ownList, wordsIn } from '@engine/lists/own-lists';
import type { ParsedList } from '@engine/lists/reader/parsed-list';
import { fail, ok, type Result } from '@engine/result';
import { debounceTime, Subject, switchMap } from 'rxjs';
import { NO_ROOM } from '../storage/library';
import { Confirm } from '../ui/confirm';
import { FileButton } from '../ui/file-button';
import { messageOf } from '../ui/problem';
import { Verbatim } from '../ui/verbatim';
import { abortable } from '../workers/abortable';
import { ListReader } from './list-reader';
import { ListReport } from './list-report';
import { OwnLists } from './own-lists';

const TYPING_PAUSE_MS = 200;
/** A browser lays out every line of a text box, which for a longer list freezes the page. */
const MAX_LINES_IN_BOX = 5000;

/** A new list or a saved one. What was read and skipped is shown before anything is saved. */
@Component({
  selector: 'app-list-editor',
  imports: [FileButton, FormsModule, ListReport, Verbatim],
  templateUrl: './list-editor.html',
  styles: `
    .saving {
      position: sticky;
      bottom: 0;
      padding-block: var(--space-2);
      background: var(--card);
    }

    .saving p {
      flex-basis: 100%;
    }
  `,
  host: { '(dragover)': 'allowDrop($event)', '(drop)': 'drop($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ListEditor implements OnInit {
  /** The id that the list has, or will have. */
  readonly listId = input.required<string>();
  readonly edited = output();
  readonly closed = output();

  protected readonly lists = inject(OwnLists);
  private readonly reader = inject(ListReader);
  private readonly confirm = inject(Confirm);

  protected readonly maxNameLength = MAX_NAME_LENGTH;
  protected readonly list = computed(() => this.lists.all().find(({ id }) => id === this.listId()));
  protected readonly name = signal('');
  /** Null while the words are too many for the box. */
  protected readonly text = signal<string | null>('');
  protected readonly parsed = signal<Result<ParsedList> | undefined>(undefined);
  /** The text has changed, and the report hasn't caught up. */
  protected readonly isStale = signal(false);
  protected readonly refusal = signal<string | null>(null);
  private isChanged = false;
  /** The box holds words that came from no file or saved list. */
  private isTyped = false;
  private listWhenOpened = '';
  /** A name that came from a file gives way to the next file's. */
  private lastFileName = '';
  private readonly typed = new Subject<string>();

  constructor() {
    this.typed
      .pipe(
        debounceTime(TYPING_PAUSE_MS),
        switchMap((text) =>
          abortable(async (signal) =>
            text.trim() === '' ? undefined : this.reader.readText(text, signal).catch(asFailure),
          ),
        ),
        takeUntilDestroyed(),
      )
      .subscribe((parsed) => {
        if (this.text() !== null) this.parsed.set(parsed);
        this.isStale.set(false);
      });
  }

  ngOnInit(): void {
    const [draft, list] = [this.lists.drafts()[this.listId()], this.list()];
    this.isChanged = draft !== undefined;
    this.isTyped = !!draft?.text;
    this.listWhenOpened = JSON.stringify(list);
    this.name.set((draft ?? list)?.name ?? '');
    if (draft?.text) this.read(draft.text);
    else if (list) void this.show({ words: wordsIn(list), how: [], skipped: [] });
  }

  protected rename(name: string): void {
    this.name.set(name);
    this.keepDraft();
  }

  protected type(text: string): void {
    this.isTyped = text.trim() !== '';
    this.read(text);
    this.keepDraft();
  }

  protected paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text') ?? '';
    if (text.split(/[\n,;]/, MAX_LINES_IN_BOX + 1).length <= MAX_LINES_IN_BOX) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
    const whole = value.slice(0, selectionStart) + text + value.slice(selectionEnd);
    void this.take(this.reader.readText(whole), 'The pasted text');
  }

  protected async open(file: File): Promise<void> {
    const question = { question: `Replace what you typed with ${file.name}?`, yes: 'Replace it' };
    if (this.isTyped && !(await this.confirm.ask(question))) return;
    if (!(await this.take(this.reader.readFile(file), file.name))) return;
    this.isTyped = false;
    const fileName = file.name.replace(/\.[^.]*$/, '');
    if (['', this.lastFileName].includes(this.name())) this.rename(fileName);
    this.lastFileName = fileName;
  }

  protected allowDrop(event: DragEvent): void {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  }

  protected drop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void this.open(file);
  }

  protected async save(): Promise<void> {
    const parsed = this.parsed();
    if (!parsed?.ok || this.isStale()) return;
    const question = {
      question: 'This list was changed in another tab. Replace it?',
      yes: 'Replace it',
    };
    const isOvertaken = this.list() && JSON.stringify(this.list()) !== this.listWhenOpened;
    if (isOvertaken && !(await this.confirm.ask(question))) return;
    if (this.lists.save(ownList(this.listId(), this.name(), parsed.value.words)))
      this.closed.emit();
    else
      this.refusal.set(
        `The list was not saved: ${NO_ROOM}. Shorten it, or make room under Backup.`,
      );
  }

  protected async cancel(): Promise<void> {
    const question = {
      question: 'Throw away what you typed?',
      yes: 'Throw it away',
      no: 'Keep editing',
    };
    if (this.isChanged && !(await this.confirm.ask(question))) return;
    this.lists.dropDraft(this.listId());
    this.closed.emit();
  }

  private read(text: string): void {
    this.text.set(text);
    this.isStale.set(true);
    this.typed.next(text);
  }

  private async take(reading: Promise<Result<ParsedList>>, source: string): Promise<boolean> {
    this.isStale.set(true);
    const parsed = await reading.catch(asFailure);
    if (parsed.ok) {
      await this.show(parsed.value);
      this.keepDraft();
    } else this.parsed.set(fail(`${source} was not read. ${parsed.error}`));
    this.isStale.set(false);
    return parsed.ok;
  }

  private async show(list: ParsedList): Promise<void> {
    const fits = list.words.length <= MAX_LINES_IN_BOX;
    try {
      this.text.set(fits ? await this.reader.textOf(list.words) : null);
      this.parsed.set(ok(list));
    } catch (error) {
      this.parsed.set(asFailure(error));
    }
  }

  private keepDraft(): void {
    this.isChanged = true;
    this.refusal.set(null);
    const text = this.text() ?? this.lists.drafts()[this.listId()]?.text ?? '';
    this.lists.keepDraft(this.listId(), { name: this.name(), text });
    this.edited.emit();
  }
}

function asFailure(error: unknown): Result<never> {
  return fail(messageOf(error));
}

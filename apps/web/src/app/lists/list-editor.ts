import {
  ChangeDetectionStrategy,
  Component,
  inject,
  input,
  type OnInit,
  output,
  signal,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { FormsModule } from '@angular/forms';
import { fail, type Result } from '@engine/result';
import { MAX_NAME_LENGTH, type OwnList, wordsIn } from '@engine/lists/own-lists';
import type { ParsedList } from '@engine/lists/reader/parsed-list';
import { debounceTime, Subject, switchMap } from 'rxjs';
import { messageOf } from '../ui/problem';
import { FileButton } from '../ui/file-button';
import { Verbatim } from '../ui/verbatim';
import { abortable } from '../workers/abortable';
import { ListReader } from './list-reader';
import { OwnLists } from './own-lists';
import { ListReport } from './list-report';

const TYPING_PAUSE_MS = 200;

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
  `,
  host: { '(dragover)': 'allowDrop($event)', '(drop)': 'drop($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ListEditor implements OnInit {
  readonly list = input<OwnList>();
  readonly closed = output();

  protected readonly maxNameLength = MAX_NAME_LENGTH;
  protected readonly name = signal('');
  protected readonly text = signal('');
  protected readonly parsed = signal<Result<ParsedList> | undefined>(undefined);
  /** The text has changed, and the report hasn't caught up. */
  protected readonly isStale = signal(false);
  private readonly reader = inject(ListReader);
  protected readonly lists = inject(OwnLists);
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
        this.parsed.set(parsed);
        this.isStale.set(false);
      });
  }

  ngOnInit(): void {
    const list = this.list();
    if (!list) return;
    this.name.set(list.name);
    this.reader.textOf(wordsIn(list)).then(
      (text) => this.type(text),
      (error: unknown) => this.parsed.set(asFailure(error)),
    );
  }

  protected type(text: string): void {
    this.text.set(text);
    this.isStale.set(true);
    this.typed.next(text);
  }

  protected async open(file: File): Promise<void> {
    const parsed = await this.reader.readFile(file).catch(asFailure);
    if (!parsed.ok) return this.parsed.set(fail(`${file.name} was not read. ${parsed.error}`));
    this.text.set(await this.reader.textOf(parsed.value.words));
    const fileName = file.name.replace(/\.[^.]*$/, '');
    if (['', this.lastFileName].includes(this.name())) this.name.set(fileName);
    this.lastFileName = fileName;
    this.parsed.set(parsed);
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

  protected save(): void {
    const [list, parsed] = [this.list(), this.parsed()];
    if (!parsed?.ok || this.isStale()) return;
    if (list) this.lists.edit(list.id, this.name(), parsed.value.words);
    else this.lists.add(this.name(), parsed.value.words);
    this.closed.emit();
  }
}

function asFailure(error: unknown): Result<never> {
  return fail(messageOf(error));
}

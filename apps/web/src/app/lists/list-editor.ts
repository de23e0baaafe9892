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
  protected readonly reading = signal<Result<ParsedList> | undefined>(undefined);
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
        switchMap(async (text) =>
          text.trim() === '' ? undefined : this.reader.readText(text).catch(asFailure),
        ),
        takeUntilDestroyed(),
      )
      .subscribe((reading) => {
        this.reading.set(reading);
        this.isStale.set(false);
      });
  }

  ngOnInit(): void {
    const list = this.list();
    if (!list) return;
    this.name.set(list.name);
    this.reader.textOf(wordsIn(list)).then(
      (text) => this.type(text),
      (error: unknown) => this.reading.set(asFailure(error)),
    );
  }

  protected type(text: string): void {
    this.text.set(text);
    this.isStale.set(true);
    this.typed.next(text);
  }

  protected async open(file: File): Promise<void> {
    const reading = await this.reader.readFile(file).catch(asFailure);
    if (!reading.ok) return this.reading.set(fail(`${file.name} was not read. ${reading.error}`));
    this.text.set(await this.reader.textOf(reading.value.words));
    const fileName = file.name.replace(/\.[^.]*$/, '');
    if (['', this.lastFileName].includes(this.name())) this.name.set(fileName);
    this.lastFileName = fileName;
    this.reading.set(reading);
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
    const [list, reading] = [this.list(), this.reading()];
    if (!reading?.ok || this.isStale()) return;
    if (list) this.lists.edit(list.id, this.name(), reading.value.words);
    else this.lists.add(this.name(), reading.value.words);
    this.closed.emit();
  }
}

function asFailure(error: unknown): Result<never> {
  return fail(messageOf(error));
}

import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  output,
  signal,
  viewChild,
} from '@angular/core';
import { FormsModule } from '@angular/forms';
import type { OwnList } from '@engine/lists/own-lists';
import { seriesIn } from '@engine/teaching/classes/assignments';
import { ListEditor } from '../../../lists/list-editor';
import { newListId, OwnLists } from '../../../lists/own-lists';
import { Shelf } from '../../../lists/shelf';
import { LoadFailed } from '../../../ui/load-state';
import { ListButton } from './list-button';
import { ReadyMadeChooser } from './ready-made-chooser';

const SEARCHED_FROM = 13;

/** One of the teacher's lists, a ready-made one or a new one. */
@Component({
  selector: 'app-list-chooser',
  imports: [FormsModule, ListButton, ListEditor, LoadFailed, ReadyMadeChooser],
  providers: [Shelf],
  template: `
    @if (!newId()) {
      <button type="button" (click)="write()" i18n>Type or paste a new list</button>
    }
    <app-ready-made-chooser #readyMade (chosen)="chosen.emit($event)" />
    @if (readyMade.level()) {
      <!-- Its weeks take the place of the rest. -->
    } @else if (newId(); as id) {
      @defer (on immediate) {
        <app-list-editor [listId]="id" [usualName]="usualName()" (closed)="finish(id)" />
      } @loading {
        <app-load-failed [isPending]="true" />
      } @error {
        <app-load-failed />
      }
    } @else {
      @if (lists.all().length >= searchedFrom) {
        <label class="field">
          <ng-container i18n>Search your lists</ng-container>
          <input type="search" [(ngModel)]="shelf.query" />
        </label>
      }
      @for (list of shown(); track list.id) {
        <app-list-button [list]="list" (pressed)="chosen.emit(list)" />
      }
    }
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ListChooser {
  /** For a new list that is given none. */
  readonly usualName = input.required<string>();
  readonly chosen = output<OwnList>();

  private readonly readyMade = viewChild.required(ReadyMadeChooser);

  protected readonly lists = inject(OwnLists);
  protected readonly shelf = inject(Shelf);
  protected readonly searchedFrom = SEARCHED_FROM;
  /** The newest first, but a series from its start. */
  protected readonly shown = computed(() => seriesIn(this.shelf.shown()).reverse().flat());
  /** That of the list being written. What was left unsaved is taken up again. */
  protected readonly newId = signal(this.lists.all().length === 0 ? this.draftId() : '');

  protected write(): void {
    this.readyMade().level.set(undefined);
    this.newId.set(this.draftId());
  }

  protected finish(id: string): void {
    const list = this.lists.find(id);
    this.newId.set('');
    if (list) this.chosen.emit(list);
  }

  private draftId(): string {
    const unsaved = Object.entries(this.lists.drafts()).find(
      ([id, { table }]) => !table && !this.lists.find(id),
    );
    return unsaved?.[0] ?? newListId();
  }
}

import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  output,
  signal,
} from '@angular/core';
import { FormsModule } from '@angular/forms';
import { RouterLink } from '@angular/router';
import type { OwnList } from '@engine/lists/own-lists';
import { ListEditor } from '../../../lists/list-editor';
import { newListId, OwnLists } from '../../../lists/own-lists';
import { Shelf } from '../../../lists/shelf';
import { wordCount } from '../../../lists/wording';
import { LoadFailed } from '../../../ui/load-state';

const SEARCHED_FROM = 13;
const WORDS_SHOWN = 4;

/** One of the teacher's lists, or a new one. */
@Component({
  selector: 'app-list-chooser',
  imports: [FormsModule, ListEditor, LoadFailed, RouterLink],
  providers: [Shelf],
  template: `
    <div class="row">
      @if (!newId()) {
        <button type="button" (click)="write()" i18n>New list</button>
      }
      <a class="button" routerLink="/class/ready-made" i18n>Ready-made lists</a>
    </div>
    @if (newId(); as id) {
      @defer (on immediate) {
        <app-list-editor [listId]="id" (closed)="finish(id)" />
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
        <button type="button" class="list" (click)="chosen.emit(list)">
          <bdi>{{ list.name }}</bdi>&ngsp;
          <span class="aside"
            >{{ wordCount(list.rows.length) }} · <bdi>{{ startOf(list) }}</bdi></span
          >
        </button>
      }
    }
  `,
  styles: `
    .list {
      flex-direction: column;
      gap: 0;
      align-items: start;
      padding-block: var(--space-1);
      font-size: var(--text-m);
      text-align: start;
      overflow-wrap: anywhere;
    }

    .aside {
      font-weight: 400;
    }
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ListChooser {
  readonly chosen = output<OwnList>();

  protected readonly lists = inject(OwnLists);
  protected readonly shelf = inject(Shelf);
  protected readonly wordCount = wordCount;
  protected readonly searchedFrom = SEARCHED_FROM;
  protected readonly shown = computed(() => [...this.shelf.shown()].reverse());
  /** That of the list being written. What was left unsaved is taken up again. */
  protected readonly newId = signal(this.lists.all().length === 0 ? this.draftId() : '');

  protected write(): void {
    this.newId.set(this.draftId());
  }

  protected finish(id: string): void {
    const list = this.lists.find(id);
    this.newId.set('');
    if (list) this.chosen.emit(list);
  }

  protected startOf({ rows }: OwnList): string {
    const words = rows.slice(0, WORDS_SHOWN).map(([written]) => written);
    return words.join(', ') + (rows.length > WORDS_SHOWN ? '…' : '');
  }

  private draftId(): string {
    const unsaved = Object.entries(this.lists.drafts()).find(
      ([id, { table }]) => !table && !this.lists.find(id),
    );
    return unsaved?.[0] ?? newListId();
  }
}

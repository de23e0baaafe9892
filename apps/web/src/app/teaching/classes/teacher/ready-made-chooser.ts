import { ChangeDetectionStrategy, Component, inject, model, output, signal } from '@angular/core';
import { rxResource } from '@angular/core/rxjs-interop';
import { FormsModule } from '@angular/forms';
import { ownList, type OwnList } from '@engine/lists/own-lists';
import { addLists } from '@engine/teaching/ready-made/add-lists';
import { COLLECTIONS } from '@engine/teaching/ready-made/levels';
import { map } from 'rxjs';
import { Library } from '../../../core/saves/library';
import { newListId, OwnLists } from '../../../lists/own-lists';
import { LoadState } from '../../../ui/load-state';
import { problemOf } from '../../../ui/problem';
import { injectLevelLoader, weeklyLists } from '../../ready-made/levels';
import { levelNames } from '../../ready-made/wording';
import { ListButton } from './list-button';

const LEVELS = COLLECTIONS.flatMap(({ language, levels }) =>
  levels.map((id) => ({ id, language })),
);

/** One week of a ready-made level. */
@Component({
  selector: 'app-ready-made-chooser',
  imports: [FormsModule, ListButton, LoadState],
  template: `
    <label class="field">
      <ng-container i18n>Ready-made lists</ng-container>
      <select [(ngModel)]="level">
        <option [ngValue]="undefined" i18n>Choose a level…</option>
        @for (one of levels; track one.id) {
          <option [ngValue]="one">{{ names[one.id] }}</option>
        }
      </select>
    </label>
    @if (weeks.hasValue()) {
      @if (hasNoRoom()) {
        <p class="problem" role="alert" i18n>
          Nothing was added: this browser’s storage is full or blocked.
        </p>
      }
      <p class="aside" i18n>
        Choose the week to set. The weeks after it are kept in your lists, for later.
      </p>
      @for (list of weeks.value(); track list.id) {
        <app-list-button [list]="list" (pressed)="choose(weeks.value().slice($index))" />
      }
    } @else if (level()) {
      <app-load-state [problem]="problem()" (retry)="weeks.reload()" />
    }
  `,
  styles: 'select { width: 100%; }',
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReadyMadeChooser {
  readonly level = model<(typeof LEVELS)[number]>();
  readonly chosen = output<OwnList>();

  private readonly library = inject(Library);
  private readonly lists = inject(OwnLists);
  private readonly load = injectLevelLoader();

  protected readonly levels = LEVELS;
  protected readonly names = levelNames();
  protected readonly weeks = rxResource({
    params: this.level,
    stream: ({ params: { id, language } }) =>
      this.load(id).pipe(
        map((weeks) => weeklyLists(this.names[id], language, weeks)),
        map((lists) => lists.map((content) => ownList(newListId(), content))),
      ),
  });
  protected readonly problem = problemOf(this.weeks);
  protected readonly hasNoRoom = signal(false);

  /** The later weeks come too, so that one press can set them for the rest of the term. */
  protected choose(weeks: readonly OwnList[]): void {
    const { changes, outcomes } = addLists(this.library.read(), weeks);
    this.hasNoRoom.set(!this.library.change(() => changes));
    const list = this.lists.all().find(({ name }) => name === outcomes[0]?.name);
    if (list && !this.hasNoRoom()) this.chosen.emit(list);
  }
}

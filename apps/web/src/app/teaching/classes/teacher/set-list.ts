import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { rxResource } from '@angular/core/rxjs-interop';
import type { OwnList } from '@engine/lists/own-lists';
import { saveList } from '@engine/saves/lists';
import { STEPS, type Task } from '@engine/task';
import type { SetWork } from '@engine/teaching/classes/assignments';
import { sourceOf } from '@engine/teaching/practice/source';
import { Library } from '../../../core/saves/library';
import { newListId, OwnLists } from '../../../lists/own-lists';
import { TaskMenus } from '../../../lists/task-menus';
import { Notices } from '../../../ui/notices';
import { injectBorrowedList } from '../borrowed-list';
import { Names } from './names';

/** A class's copy of a list: its words and its task. */
@Component({
  selector: 'app-set-list',
  imports: [Names, TaskMenus],
  template: `
    <h3 dir="auto">{{ work().list.name }}</h3>
    <p class="aside"><app-names [names]="words()" /></p>
    @if (copy.hasValue() && !lists.find(copy.value().id)) {
      <button type="button" (click)="keep(copy.value())" i18n>
        Add it to your lists, to edit it
      </button>
    }
    <app-task-menus
      [source]="source()"
      [steps]="steps"
      [task]="work().list.task"
      (chosen)="taskChosen.emit($event)"
    />
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SetList {
  readonly work = input.required<SetWork>();
  readonly taskChosen = output<Task | undefined>();

  protected readonly lists = inject(OwnLists);
  private readonly library = inject(Library);
  private readonly notices = inject(Notices);
  private readonly borrowed = injectBorrowedList();

  /** Cards leave nothing to hand in. */
  protected readonly steps = STEPS.filter((step) => step !== 'cards');
  protected readonly words = computed(() => this.work().list.rows.map(([written = '']) => written));
  /** Under the id of the list that it was made from, so that an edit of it is offered to the class. */
  protected readonly copy = rxResource({
    // Another task needs no new look-up.
    params: computed(this.work, { equal: (one, other) => one.list.rows === other.list.rows }),
    stream: ({ params: { source, list } }) => this.borrowed(source ?? newListId(), list),
  });
  protected readonly source = computed(() =>
    sourceOf(this.copy.hasValue() ? this.copy.value() : this.work().list),
  );

  protected keep(list: OwnList): void {
    if (!this.library.change((device) => saveList(device, list)))
      this.notices.show($localize`Nothing was added: this browser’s storage is full or blocked.`);
  }
}

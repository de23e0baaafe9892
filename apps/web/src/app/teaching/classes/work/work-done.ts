import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { isSharedBy } from '@engine/saves/class-work';
import { injectAllSaves } from '../../../core/saves/device';
import type { Keeping } from './class-work';

/** What follows the score of a class's list. */
@Component({
  selector: 'app-work-done',
  imports: [RouterLink],
  template: `
    @switch (keeping()) {
      @case ('saved') {
        <p i18n>Your result is saved on this device. Your teacher gets it when it is handed in.</p>
      }
      @case ('no-room') {
        <p class="problem" role="alert" i18n>
          Your result is not saved: this browser’s storage is full or blocked. Hand it in now,
          before you close this page.
        </p>
      }
      @case ('not-in-class') {
        <p class="problem" role="alert" i18n>
          Your teacher won’t get this result, since you are no longer in this class.
        </p>
      }
    }
    @let isToBeSent = !isShared() || keeping() === 'no-room';
    @if (isToBeSent) {
      <a class="button primary" [routerLink]="['/class/hand-in', classId()]" i18n
        >Hand in to your teacher</a
      >
    }
    <div class="row">
      <a
        class="button"
        [class.primary]="!isToBeSent"
        [routerLink]="[isShared() ? '/class/who' : '/class/work', classId()]"
        i18n="with a piece of work|"
        >Done</a
      >
      @if (!isShared()) {
        <a class="button" [routerLink]="['/class/who', classId()]" i18n>Someone else’s turn</a>
      }
    </div>
  `,
  styles: `
    p {
      text-align: center;
    }

    .row a {
      flex: 1 1 auto;
    }
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WorkDone {
  readonly classId = input.required<string>();
  readonly keeping = input<Keeping>();

  private readonly all = injectAllSaves();

  protected readonly isShared = computed(() => isSharedBy(this.all(), this.classId()));
}

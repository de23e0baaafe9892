import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  signal,
  untracked,
} from '@angular/core';
import { rxResource } from '@angular/core/rxjs-interop';
import { Router, RouterLink } from '@angular/router';
import { linksAt } from '@engine/teaching/results/find-links';
import { nameInBrokenCode, rightIn } from '@engine/teaching/results/hand-in-link';
import { PUPIL_SAVE } from '@engine/teaching/results/saves';
import { taskName } from '../lists/task-wording';
import { activityNames } from '../lists/wording';
import { Saves } from '../core/saves/saves';
import { LoadState } from '../ui/load-state';
import { describeLinkFault, problemOf } from '../ui/problem';
import { TopBar } from '../ui/top-bar';
import { HandInLink } from './hand-in-link';
import { HandIns, type ListWords } from './hand-ins';

/** `#/class/results/CODE` files the hand-in and goes on to the grid, or says why it doesn't. */
@Component({
  selector: 'app-opened-hand-in-page',
  imports: [HandInLink, LoadState, RouterLink, TopBar],
  templateUrl: './opened-hand-in-page.html',
  host: { class: 'page narrow' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OpenedHandInPage {
  readonly code = input.required<string>();

  private readonly handIns = inject(HandIns);
  private readonly router = inject(Router);
  private readonly pupil = inject(Saves).open('class.pupil', PUPIL_SAVE).value;

  protected readonly describeLinkFault = describeLinkFault;
  protected readonly taskName = taskName;
  protected readonly activities = activityNames();
  protected readonly link = computed(() => linksAt(this.code())[0]);
  protected readonly brokenName = computed(() => nameInBrokenCode(this.code()));
  private readonly sent = computed(() => {
    const { read } = this.link();
    return read.ok ? read.value : undefined;
  });
  protected readonly rightIn = rightIn;
  protected readonly isTeacher = signal(false);
  protected readonly isOwn = computed(
    () => !this.isTeacher() && !!this.pupil()?.passes.includes(this.sent()?.pass ?? ''),
  );
  protected readonly list = rxResource({
    params: () => (this.isOwn() ? undefined : this.sent()),
    stream: ({ params }) => this.handIns.listFor(params),
  });
  /** A pupil may meet a classmate's link in a chat. */
  protected readonly isClassmates = computed(() => {
    const list = this.list.hasValue() ? this.list.value()?.id : undefined;
    return !this.isTeacher() && !this.isOwn() && this.handIns.isPupilsDevice(list);
  });
  protected readonly problem = problemOf(this.list);
  protected readonly hasNoRoom = signal(false);

  constructor() {
    effect(() => {
      const list = this.list.hasValue() ? this.list.value() : undefined;
      if (list && !this.isClassmates()) untracked(() => this.file(list));
    });
  }

  private file(list: ListWords): void {
    const receipt = this.handIns.receive(list, [this.link()]);
    if (receipt === 'no-room') {
      this.hasNoRoom.set(true);
      return;
    }
    // The link leaves the history, or Back would bring back a hand-in that was removed.
    void this.router.navigate(['/class/results'], {
      queryParams: { list: list.id },
      replaceUrl: true,
      info: receipt,
    });
  }
}

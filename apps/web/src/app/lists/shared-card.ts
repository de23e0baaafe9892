import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { rxResource } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import { parseListCode, type ReceivedList } from '@engine/lists/list-link';
import { ownList, withBorrowed } from '@engine/lists/own-lists';
import { ACTIVITIES, type Activity } from '@engine/lists/score';
import { withoutStrays } from '@engine/formats/link-code';
import { isPlayable } from '@engine/words/entry';
import { describeLinkFault } from '../ui/problem';
import { Borrowing } from './borrowing';
import { newListId, OwnLists } from './own-lists';
import { describeTask } from './task-wording';
import { startLabels, wordCount } from './wording';

/** A list that came by link. The activity that the link names comes first. */
@Component({
  selector: 'app-shared-card',
  imports: [RouterLink],
  templateUrl: './shared-card.html',
  styles: `
    .row button {
      flex: 1 1 auto;
    }

    .task {
      padding: var(--space-2) var(--space-3);
      border-radius: var(--radius-m);
      background: var(--wash);
    }

    .start {
      min-height: 4rem;
      font-size: var(--text-xl);
    }
  `,
  host: { class: 'card stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SharedCard {
  readonly code = input.required<string>();
  readonly activity = input<string>();

  private readonly lists = inject(OwnLists);
  private readonly borrowing = inject(Borrowing);

  protected readonly wordCount = wordCount;
  protected readonly labels = startLabels();
  protected readonly shared = computed(() => parseListCode(this.code()));
  protected readonly describeFault = describeLinkFault;
  protected readonly describeTask = describeTask;
  private readonly offered = computed((): readonly Activity[] => {
    const shared = this.shared();
    const hasGames =
      shared.ok && shared.value.entries.some((entry) => isPlayable(entry, shared.value.language));
    return hasGames ? ACTIVITIES : ['practice'];
  });
  /** A list that names no activity leads with practice, if it sets that or has no other. */
  protected readonly named = computed(() => {
    const [shared, offered] = [this.shared(), this.offered()];
    const named = offered.find((activity) => activity === withoutStrays(this.activity() ?? ''));
    const isForPractice = offered.length === 1 || (shared.ok && shared.value.task);
    return named ?? (isForPractice ? 'practice' : undefined);
  });
  protected readonly others = computed(() =>
    this.offered().filter((other) => other !== this.named()),
  );
  protected readonly bank = rxResource({
    params: () => {
      const shared = this.shared();
      return shared.ok && shared.value.borrows ? shared.value : undefined;
    },
    stream: ({ params: { entries } }) => this.borrowing.definitionsFor(entries),
  });

  protected start(list: ReceivedList, activity: Activity): void {
    const clues = this.bank.hasValue() ? this.bank.value() : new Map<string, string>();
    const entries = withBorrowed(list.entries, clues, list.language);
    this.lists.play({ ...ownList(newListId(), { ...list, entries }), isReceived: true }, activity);
  }
}

import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  output,
  untracked,
  viewChild,
} from '@angular/core';
import { rxResource } from '@angular/core/rxjs-interop';
import {
  type Playthrough,
  NEW_PLAYTHROUGH,
  standingOf,
  withNewLap,
} from '@engine/guessing/playthrough';
import { isUntouched } from '@engine/guessing/round';
import { ACTIVITIES, type ListScore } from '@engine/lists/score';
import { bankOf } from '@engine/words/bank';
import { ListEnd } from '../results/list-end';
import { DialogButton } from '../ui/dialog-button';
import { Lists } from '../core/words/lists';
import { Playthroughs } from './round/playthroughs';
import { Preferences } from './round/preferences';
import { RoundStore } from './round/round-store';

/** Once every word of the chosen list has been played, the way to its score. */
@Component({
  selector: 'app-playthrough-end',
  imports: [DialogButton, ListEnd],
  template: `
    @if (score(); as score) {
      <app-dialog-button
        label="See your score"
        i18n-label
        heading="The end of the list"
        i18n-heading
        [primary]="true"
      >
        <ng-template>
          <app-list-end [score]="score" (retried)="retry()" (restarted)="restart()" />
        </ng-template>
      </app-dialog-button>
    }
  `,
  styles: ':host { display: contents; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlaythroughEnd {
  /** There are words to play again. */
  readonly reopened = output();

  private readonly store = inject(RoundStore);
  private readonly list = inject(Preferences).list;
  private readonly lists = inject(Lists);
  private readonly playthroughs = inject(Playthroughs);
  private readonly dialog = viewChild(DialogButton);

  private readonly words = rxResource({
    params: () => {
      const list = this.list();
      // The summary is new whenever an own list is edited.
      return bankOf(list) || this.lists.isLong(list) ? undefined : this.lists.find(list);
    },
    stream: ({ params }) => this.lists.wordsOf(params.id),
  });

  readonly score = computed((): ListScore | undefined => {
    if (!this.words.hasValue()) return undefined;
    const list = this.list();
    const playthrough = this.playthroughs.of(list);
    const { left, results } = standingOf(
      playthrough,
      this.words.value(),
      this.store.results() ?? [],
    );
    const [id] = playthrough.laps.flat();
    const activity = ACTIVITIES.find((known) => known === this.store.rules.id);
    return id && activity && left.length === 0 ? { id, list, activity, results } : undefined;
  });

  /** With no outcome on the board to read first, the score opens by itself. */
  private readonly isBoardEmpty = computed(() => {
    const round = this.store.round();
    return round?.kind === 'free' && isUntouched(round);
  });

  constructor() {
    afterRenderEffect(() => {
      const dialog = this.dialog();
      if (dialog && this.isBoardEmpty()) untracked(() => dialog.open());
    });
  }

  protected retry(): void {
    this.reopen(withNewLap);
  }

  protected restart(): void {
    this.reopen(() => NEW_PLAYTHROUGH);
  }

  private reopen(change: (playthrough: Playthrough) => Playthrough): void {
    if (!this.score()) return;
    this.dialog()?.close();
    this.playthroughs.change(this.list(), change);
    this.reopened.emit();
  }
}

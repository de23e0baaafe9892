import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  type ElementRef,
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
import { injectAttendance } from '../results/attendance';
import { ListEnd } from '../results/list-end';
import { WhoIsThere } from '../results/who-is-there';
import { DialogButton } from '../ui/dialog-button';
import { Lists } from '../core/words/lists';
import { Playthroughs } from './round/playthroughs';
import { Preferences } from './round/preferences';
import { RoundStore } from './round/round-store';

/** A longer list is played for fun, and never to its end, so it doesn't matter who plays. */
const MAX_SET_WORDS = 500;

/** Whose playthrough of the chosen list this is, and once it is over, the way to its score. */
@Component({
  selector: 'app-playthrough-end',
  imports: [DialogButton, ListEnd, WhoIsThere],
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
    @if (attendance.canHandOver() && store.status() !== 'playing') {
      <button type="button" aria-haspopup="dialog" (click)="attendance.handOver()" i18n>
        Someone else’s turn
      </button>
    }
    @if (attendance.isInDoubt() && standing(); as standing) {
      <dialog #who aria-labelledby="who-is-there" (close)="attendance.claim()">
        <app-who-is-there
          [answered]="standing.results.length"
          [total]="standing.total"
          (claimed)="who.close()"
          (disowned)="startAfresh()"
        />
      </dialog>
    }
  `,
  styles: `
    :host {
      display: contents;
    }

    button {
      flex-grow: 1;
      padding-inline: var(--space-2);
    }

    dialog {
      width: 24rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlaythroughEnd {
  /** There are words to play again. */
  readonly reopened = output();

  protected readonly store = inject(RoundStore);
  private readonly list = inject(Preferences).list;
  private readonly lists = inject(Lists);
  private readonly playthroughs = inject(Playthroughs);
  private readonly dialog = viewChild(DialogButton);
  private readonly who = viewChild<ElementRef<HTMLDialogElement>>('who');

  private readonly words = rxResource({
    params: () => {
      const list = this.list();
      // The summary is new whenever an own list is edited.
      return bankOf(list) || this.lists.isLong(list) ? undefined : this.lists.find(list);
    },
    stream: ({ params }) => this.lists.wordsOf(params.id),
  });

  protected readonly standing = computed(() => {
    if (!this.words.hasValue()) return undefined;
    const [playthrough, words] = [this.playthroughs.of(this.list()), this.words.value()];
    const [id] = playthrough.laps.flat();
    const standing = standingOf(playthrough, words, this.store.results() ?? []);
    return { ...standing, id, total: words.length };
  });

  protected readonly attendance = injectAttendance(
    computed(() => this.standing()?.id),
    computed(() => {
      const standing = this.standing();
      return !!standing?.results.length && standing.total <= MAX_SET_WORDS;
    }),
  );

  readonly score = computed((): ListScore | undefined => {
    const { id, left, results = [] } = this.standing() ?? {};
    const activity = ACTIVITIES.find((known) => known === this.store.rules.id);
    if (!id || !activity || left?.length) return undefined;
    return { id, list: this.list(), activity, results };
  });

  /** With no outcome on the board to read first, the score opens by itself. */
  private readonly isBoardEmpty = computed(() => {
    const round = this.store.round();
    return round?.kind === 'free' && isUntouched(round);
  });

  constructor() {
    afterRenderEffect(() => {
      const dialog = this.dialog();
      if (dialog && this.isBoardEmpty() && !this.attendance.isInDoubt())
        untracked(() => dialog.open());
    });
    afterRenderEffect(() => this.who()?.nativeElement.showModal());
  }

  protected retry(): void {
    this.reopen(withNewLap);
  }

  protected restart(): void {
    this.reopen(() => NEW_PLAYTHROUGH);
  }

  /** The word on the board was the last pupil's too, so it goes without a second question. */
  protected startAfresh(): void {
    const seen = this.standing()?.id;
    this.playthroughs.change(this.list(), (stored) =>
      stored.laps.flat()[0] === seen ? NEW_PLAYTHROUGH : stored,
    );
    if (this.standing()?.id) return;
    this.who()?.nativeElement.close();
    this.store.newGame();
  }

  private reopen(change: (playthrough: Playthrough) => Playthrough): void {
    if (!this.score()) return;
    this.dialog()?.close();
    this.playthroughs.change(this.list(), change);
    this.reopened.emit();
  }
}

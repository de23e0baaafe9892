import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  output,
  type Signal,
  viewChild,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import { DialogButton } from '../ui/dialog-button';
import { LoadFailed } from '../ui/load-state';
import { ReviewPanel } from './dialogs/review';
import { ShareResult } from './dialogs/share-result';
import { HintButton } from './hint-button';
import { PlaythroughEnd } from './playthrough-end';
import { LeaveRound } from './round/leave-round';
import { Preferences } from './round/preferences';
import { RoundStore } from './round/round-store';

/** The buttons under either board. A game adds its own as content. */
@Component({
  selector: 'app-round-actions',
  imports: [
    DialogButton,
    HintButton,
    LoadFailed,
    PlaythroughEnd,
    ReviewPanel,
    RouterLink,
    ShareResult,
  ],
  templateUrl: './round-actions.html',
  styles: `
    :host {
      --grow: 1;

      gap: var(--space-1);
    }

    button,
    a {
      flex-grow: 1;
      padding-inline: var(--space-2);
    }

    /* Where room is short a label takes two lines, so that the row doesn't. */
    :host(.playing) :is(button, a) {
      flex: 10 1 min-content;
      padding-inline: var(--space-1);
      line-height: 1.15;
      text-align: center;
    }
  `,
  host: { class: 'row', '[class.playing]': "store.status() === 'playing' && !isListOver()" },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RoundActions {
  /** The round is over or replaced, so the page takes the focus back. */
  readonly acted = output();

  protected readonly store = inject(RoundStore);
  protected readonly preferences = inject(Preferences);
  private readonly leave = inject(LeaveRound);
  /** Not typed by its class, which would then be loaded with the page. */
  private readonly end = viewChild<{ score: Signal<unknown> }>('end');

  protected readonly next =
    this.store.mode === 'daily' ? $localize`Today’s word` : $localize`New game`;
  protected readonly isListOver = computed(() => !!this.end()?.score());

  protected async giveUp(): Promise<void> {
    if (await this.leave.giveUp()) this.acted.emit();
  }

  protected async newGame(): Promise<void> {
    if (await this.leave.newGame()) this.acted.emit();
  }
}

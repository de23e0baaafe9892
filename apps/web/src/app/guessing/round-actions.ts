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
import { toChallenge } from '@engine/guessing/challenge';
import type { Round } from '@engine/guessing/round';
import { seededRandom } from '@engine/random';
import { DEFAULT_BANK } from '@engine/words/bank';
import { Links } from '../routing/links';
import { CopyBox } from '../ui/copy-box';
import { DialogButton } from '../ui/dialog-button';
import { LoadFailed } from '../ui/load-state';
import { ReviewPanel } from './dialogs/review';
import { HintButton } from './hint-button';
import { injectLeaveRound } from './leave-round';
import { PassEnd } from './pass-end';
import { Par } from './round/par';
import { Preferences } from './round/preferences';
import { RoundStore } from './round/round-store';
import { shareText } from './round/wording';

/** The buttons under either board. A game adds its own as content. */
@Component({
  selector: 'app-round-actions',
  imports: [CopyBox, DialogButton, HintButton, LoadFailed, PassEnd, ReviewPanel, RouterLink],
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
  private readonly leave = injectLeaveRound();
  private readonly links = inject(Links);
  private readonly par = inject(Par).value;
  /** Not typed by its class, which would then be loaded with the page. */
  private readonly end = viewChild<{ score: Signal<unknown> }>('end');

  protected readonly next =
    this.store.mode === 'daily' ? $localize`Today’s word` : $localize`New game`;
  protected readonly isListOver = computed(() => !!this.end()?.score());

  protected result(): string {
    const round = this.store.round();
    return round ? shareText(this.store.rules, round, this.linkTo(round), this.par()) : '';
  }

  protected async giveUp(): Promise<void> {
    if (await this.leave.giveUp()) this.acted.emit();
  }

  protected async newGame(): Promise<void> {
    if (await this.leave.newGame()) this.acted.emit();
  }

  /** Takes a friend to the same word. An evil game has none, so its link opens the game. */
  private linkTo({ id, kind, date, word, written = word, language }: Round): string {
    const game = this.store.rules.id;
    if (date)
      return `${this.links.to(game, 'daily', date)}?words=${language ?? DEFAULT_BANK.language}`;
    if (kind !== 'free') return this.links.here();
    // Seeded, so that a round has one link however often it is shared.
    return this.links.to(game, 'challenge', toChallenge(written, seededRandom(id), language));
  }
}

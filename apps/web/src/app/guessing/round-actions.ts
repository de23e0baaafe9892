import { ChangeDetectionStrategy, Component, inject, output } from '@angular/core';
import { RouterLink } from '@angular/router';
import { Links } from '../routing/links';
import { CopyBox } from '../ui/copy-box';
import { DialogButton } from '../ui/dialog-button';
import { LoadFailed } from '../ui/load-state';
import { ReviewPanel } from './dialogs/review';
import { RoundStore } from './round/round-store';
import { shareText } from './round/wording';

/** The buttons under either board. A game adds its own as content. */
@Component({
  selector: 'app-round-actions',
  imports: [CopyBox, DialogButton, LoadFailed, ReviewPanel, RouterLink],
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
  `,
  host: { class: 'row' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RoundActions {
  /** The page takes the focus back, so that Enter doesn't press the button again. */
  readonly acted = output();

  protected readonly store = inject(RoundStore);
  private readonly links = inject(Links);

  protected result(): string {
    const round = this.store.round();
    return round ? shareText(this.store.rules, round, this.links.here()) : '';
  }

  protected hint({ detail: clicks }: MouseEvent): void {
    void this.store.hint();
    if (clicks > 0) this.acted.emit();
  }

  protected giveUp(): void {
    this.store.giveUp();
    this.acted.emit();
  }

  protected newGame({ detail: clicks }: MouseEvent): void {
    // The second click of a double click would throw away the word that the first revealed.
    if (clicks < 2) this.store.newGame();
    this.acted.emit();
  }
}

import { ChangeDetectionStrategy, Component, inject, output } from '@angular/core';
import { RoundStore } from './round-store';

@Component({
  selector: 'app-round-actions',
  template: `
    @let playing = store.status() === 'playing';
    @if (playing) {
      <button type="button" (click)="giveUp()">Give up</button>
    }
    <button type="button" [class.primary]="!playing" (click)="newGame($event)">New game</button>
  `,
  styles: `
    :host > * {
      flex: 1 1 auto;
    }
  `,
  host: { class: 'row' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RoundActions {
  /** The page takes the focus back, so that Enter doesn't press the button again. */
  readonly acted = output();

  protected readonly store = inject(RoundStore);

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

import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import type { Hint } from '@engine/guessing/game';
import type { NoHint } from '@engine/guessing/hints';
import { RoundStore } from './round/round-store';

function describeOffer(offer: Hint['kind'] | NoHint): string {
  return {
    definition: $localize`:next hint|Under Hint, in about 11 letters:meaning`,
    letter: $localize`:next hint|Under Hint, in about 11 letters:a letter`,
    solver: $localize`:next hint|Under Hint, in about 11 letters:best move`,
    'guess-first': $localize`:next hint|Under Hint, in about 11 letters:guess first`,
    'none-left': $localize`:next hint|Under Hint, in about 11 letters:none left`,
  }[offer === 'use-letter' ? 'guess-first' : offer];
}

/** Says what it will give next. With nothing to give it stays enabled, and a press says why. */
@Component({
  selector: 'app-hint-button',
  template: `
    <button
      type="button"
      [attr.aria-label]="label()"
      [attr.aria-busy]="store.hintAwaitedAt() !== undefined"
      data-single-tap
      (click)="store.hint()"
    >
      <ng-container i18n>Hint</ng-container>&ngsp;<small>{{ offer() }}</small>
    </button>
  `,
  styles: `
    :host {
      display: flex;
      flex-grow: 1;
    }

    /* As wide as its longest offer, so that the row doesn't shift under a finger. */
    button {
      flex: 1;
      flex-direction: column;
      gap: 0;
      width: 4.25rem;
      padding-inline: 0;
      line-height: 1.15;
    }

    small {
      font-size: 0.75rem;
      font-weight: 400;
      white-space: nowrap;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HintButton {
  protected readonly store = inject(RoundStore);
  protected readonly offer = computed(() => {
    const step = this.store.hintOnOffer() ?? 'none-left';
    return describeOffer(typeof step === 'string' ? step : step.kind);
  });
  protected readonly label = computed(() => $localize`Hint: ${this.offer()}:offer:`);
}

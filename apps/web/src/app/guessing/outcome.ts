import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Round } from '@engine/guessing/round';
import { counted } from '@engine/phrases';
import { RoundStore } from './round/round-store';

/** The word and its meaning, once a round is over. */
@Component({
  selector: 'app-outcome',
  imports: [RouterLink],
  template: `
    <h2 [attr.lang]="round().language">{{ round().word }}</h2>
    @if (round().definition; as definition) {
      <p>{{ definition }}</p>
    }
    <div class="row aside">
      @if (round().progress; as progress) {
        @if (progress.dealt === progress.total) {
          <strong>That was the list’s last word.</strong>
        }
      }
      <span>{{ hintsUsed() }}</span>
      @if (store.mode !== 'daily') {
        <a routerLink="/{{ store.rules.id }}/daily">Daily word</a>
      } @else if (!store.hasNext()) {
        <span>Next word at midnight</span>
      }
      <a routerLink="/challenge/{{ store.rules.id }}">Challenge a friend</a>
    </div>
  `,
  styles: `
    :host {
      display: grid;
      gap: var(--space-1);
      padding-block: var(--space-2);
      border-color: var(--accent);
      text-align: center;
      animation: arrive var(--brief) ease-out;
    }

    h2 {
      color: var(--accent);
      font-size: var(--text-xl);
    }

    p {
      font-family: var(--serif);
    }

    .row {
      gap: 0 var(--space-3);
      justify-content: center;
      font-size: var(--text-xs);
      line-height: 1.5rem;
    }
  `,
  host: { class: 'card' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Outcome {
  readonly round = input.required<Round>();

  protected readonly store = inject(RoundStore);
  protected readonly hintsUsed = computed(() => {
    const { length } = this.round().hints;
    return length === 0 ? 'No hints' : `${counted(length, 'hint')} used`;
  });
}

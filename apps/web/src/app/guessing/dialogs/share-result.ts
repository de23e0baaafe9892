import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { toChallenge } from '@engine/guessing/challenge';
import type { Round } from '@engine/guessing/round';
import { seededRandom } from '@engine/random';
import { DEFAULT_BANK } from '@engine/words/bank';
import { Links } from '../../core/links/links';
import { CopyBox } from '../../core/links/copy-box';
import { Par } from '../round/par';
import { shareText } from '../round/result-wording';
import { RoundStore } from '../round/round-store';

@Component({
  selector: 'app-share-result',
  imports: [CopyBox],
  template: `<app-copy-box label="Your result, with no spoilers" i18n-label [text]="result()" />`,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ShareResult {
  private readonly store = inject(RoundStore);
  private readonly links = inject(Links);
  private readonly par = inject(Par).value;

  protected readonly result = computed(() => {
    const round = this.store.round();
    return round ? shareText(this.store.rules, round, this.linkTo(round), this.par()) : '';
  });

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

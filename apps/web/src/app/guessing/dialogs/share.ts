import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { Links } from '../../routing/links';
import { CopyBox } from '../../ui/copy-box';
import { RoundStore } from '../round/round-store';
import { shareText } from '../round/wording';

@Component({
  selector: 'app-share',
  imports: [CopyBox],
  template: `<app-copy-box label="Your result, with no spoilers" [text]="text()" />`,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Share {
  private readonly store = inject(RoundStore);
  private readonly links = inject(Links);

  protected readonly text = computed(() => {
    const round = this.store.round();
    return round ? shareText(this.store.rules, round, this.links.here()) : '';
  });
}

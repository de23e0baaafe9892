import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { shareText } from '@engine/guessing/share';
import { Address } from '../../site/address';
import { CopyBox } from '../../ui/copy-box';
import { RoundStore } from '../round-store';

@Component({
  selector: 'app-share',
  imports: [CopyBox],
  template: `<app-copy-box label="Your result, with no spoilers" [text]="text()" />`,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Share {
  private readonly store = inject(RoundStore);
  private readonly address = inject(Address);

  protected readonly text = computed(() => {
    const round = this.store.round();
    const link = this.address.linkTo(...this.address.segments());
    return round ? shareText(this.store.rules, round, link) : '';
  });
}

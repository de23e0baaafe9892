import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { MAX_QR_LENGTH } from '@engine/teaching/sharing/limits';
import { QrCode } from '../lists/qr-code';
import { Links } from '../core/links/links';
import { CopyBox } from '../core/links/copy-box';

@Component({
  selector: 'app-hand-in-link',
  imports: [CopyBox, QrCode],
  template: `
    @if (fitsQrCode()) {
      <app-qr-code [text]="link()" />
    }
    <app-copy-box label="The link for your teacher" i18n-label [text]="link()" />
  `,
  styles: `
    app-qr-code {
      width: min(100%, 20rem);
      margin-inline: auto;
    }
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HandInLink {
  readonly code = input.required<string>();

  private readonly links = inject(Links);

  protected readonly link = computed(() => this.links.to('class', 'results', this.code()));
  protected readonly fitsQrCode = computed(() => this.link().length <= MAX_QR_LENGTH);
}

import { ChangeDetectionStrategy, Component } from '@angular/core';
import { pageLanguage } from './format';

/** Stands by a link to this site, and shows only if nobody else could open that. */
@Component({
  selector: 'app-local-link-warning',
  template: `
    @if (isLocal) {
      <p class="aside problem" [lang]="language" i18n>
        This link works only on this computer. For others, start Wordhoard with
        <code>--host 0.0.0.0</code> and open the address that it prints, or put the site on the web
        with <code>wordhoard export</code>.
      </p>
    }
  `,
  styles: ':host { display: contents }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LocalLinkWarning {
  /** It may stand in an English page. */
  protected readonly language = pageLanguage();
  protected readonly isLocal = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
}

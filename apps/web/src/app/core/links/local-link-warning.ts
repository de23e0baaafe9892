import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { pageLanguage } from '../../ui/format';
import { Verbatim } from '../../ui/verbatim';
import { Links } from './links';

/** Stands by a link to this site, where nobody else could open that, and takes an address that they can. */
@Component({
  selector: 'app-local-link-warning',
  imports: [Verbatim],
  template: `
    @if (links.isLocal) {
      <details class="aside" [lang]="language">
        <summary [class.problem]="!links.address()">
          @if (links.address(); as address) {
            <ng-container i18n>Your links lead to {{ address }}</ng-container>
          } @else {
            <ng-container i18n>This link works only on this computer.</ng-container>
          }
        </summary>
        <div class="stack">
          <p i18n>
            For others, start Wordhoard with <code>--host 0.0.0.0</code>, or put the site on the web
            with <code>wordhoard export</code>. Enter that address here, and keep working on this
            page, which has your lists and classes.
          </p>
          <label class="field">
            <ng-container i18n>The address that others open</ng-container>
            <input
              #box
              appVerbatim
              inputmode="url"
              [value]="links.address()"
              (keydown.enter)="use(box.value)"
            />
          </label>
          <button type="button" (click)="use(box.value)" i18n>Use this address</button>
          @if (isRefused()) {
            <p class="problem" role="alert" i18n>
              Others can’t open that. An address looks like http://192.168.1.20:3000/.
            </p>
          }
        </div>
      </details>
    }
  `,
  styles: `
    :host {
      display: contents;
    }

    summary {
      padding-block: var(--space-1);
      cursor: pointer;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LocalLinkWarning {
  protected readonly links = inject(Links);
  /** It may stand in an English page. */
  protected readonly language = pageLanguage();
  protected readonly isRefused = signal(false);

  protected use(address: string): void {
    this.isRefused.set(!this.links.useAddress(address));
  }
}

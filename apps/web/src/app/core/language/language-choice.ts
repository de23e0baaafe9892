import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { BANKS } from '@engine/words/bank';
import { bankName, pageLanguage } from '../../ui/format';
import { Languages } from './languages';
import { PAGE_LANGUAGES } from './page-languages';

/** The home page's two switches. */
@Component({
  selector: 'app-language-choice',
  template: `
    <label class="field">
      <ng-container i18n="Labels a menu of languages">Page</ng-container>
      <select
        #page
        aria-label="Page language"
        i18n-aria-label="It holds the label “Page”"
        (change)="languages.choosePage(page.value)"
      >
        @for (option of pages; track option.tag) {
          <option [value]="option.tag" [lang]="option.tag" [selected]="option.tag === current">
            {{ option.name }}
          </option>
        }
      </select>
    </label>
    <label class="field">
      <ng-container i18n="language menu|Labels a menu of languages">Words</ng-container>
      <select
        #words
        aria-label="Language of the words"
        i18n-aria-label="It holds the label “Words”"
        (change)="languages.chooseWords(words.value)"
      >
        @for (bank of banks; track bank.id) {
          <option [value]="bank.language" [selected]="bank === languages.bank()">
            {{ bankName(bank) }}
          </option>
        }
      </select>
    </label>
  `,
  styles: `
    :host {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 11rem));
      gap: var(--space-3);
      justify-content: center;
      color: var(--faint-ink);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LanguageChoice {
  protected readonly languages = inject(Languages);
  protected readonly current = pageLanguage();
  protected readonly pages = Object.entries(PAGE_LANGUAGES).map(([tag, { name }]) => ({
    tag,
    name,
  }));
  protected readonly banks = BANKS;
  protected readonly bankName = bankName;
}

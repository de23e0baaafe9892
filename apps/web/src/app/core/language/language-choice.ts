import { HttpClient } from '@angular/common/http';
import { ChangeDetectionStrategy, Component, DestroyRef, inject, signal } from '@angular/core';
import { DATA_FILES } from '@engine/site';
import { BANKS } from '@engine/words/bank';
import { type Observable, of, type Subscription } from 'rxjs';
import { bankName, pageLanguage } from '../../ui/format';
import { Languages } from './languages';
import { PAGE_LANGUAGES } from './page-languages';
import { describeMissingLanguage } from './translate-page';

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
        (change)="choosePage(page)"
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
    @if (problem(); as message) {
      <p role="alert" class="problem">{{ message }}</p>
    }
  `,
  styles: `
    :host {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 11rem));
      gap: var(--space-3);
      justify-content: center;
      color: var(--faint-ink);
    }

    p {
      grid-column: 1 / -1;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LanguageChoice {
  private readonly http = inject(HttpClient);
  protected readonly languages = inject(Languages);
  protected readonly current = pageLanguage();
  protected readonly pages = Object.entries(PAGE_LANGUAGES).map(([tag, { name }]) => ({
    tag,
    name,
  }));
  protected readonly banks = BANKS;
  protected readonly bankName = bankName;
  protected readonly problem = signal('');
  private trial: Subscription | undefined;

  constructor() {
    inject(DestroyRef).onDestroy(() => this.trial?.unsubscribe());
  }

  protected choosePage(menu: HTMLSelectElement): void {
    const chosen = menu.value;
    this.problem.set('');
    this.trial?.unsubscribe();
    this.trial = this.tryOut(chosen).subscribe({
      complete: () => this.languages.choosePage(chosen),
      error: () => {
        menu.value = this.current;
        this.problem.set(describeMissingLanguage(chosen));
      },
    });
  }

  /** The change takes a reload, which needs the host, or else an offline copy with that language. */
  private tryOut(language: string): Observable<unknown> {
    if (!navigator.serviceWorker?.controller)
      return this.http.get('icon.svg', { params: { fresh: Date.now() }, responseType: 'blob' });
    return PAGE_LANGUAGES[language]?.localeData
      ? this.http.get(DATA_FILES.translations(language))
      : of();
  }
}

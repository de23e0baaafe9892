import { computed, DOCUMENT, inject, Injectable } from '@angular/core';
import type { ActivatedRouteSnapshot } from '@angular/router';
import { firstLanguage, type Languages as Choice, LANGUAGES_SAVE } from '@engine/saves/languages';
import { parseJson, readVersioned } from '@engine/formats/format';
import { withoutStrays } from '@engine/formats/link-code';
import { type Bank, bankIn, DEFAULT_BANK } from '@engine/words/bank';
import { prefixOf, Saves, storedEntries } from '../saves/saves';
import { PAGE_LANGUAGES } from './page-languages';

const SAVE = 'languages';
/** Holds the page's language for a browser that can't store it. */
const QUERY = 'lang';

/** It needs no Angular, so that it can be asked before Angular starts. */
export function readLanguages(page: Document): Choice {
  const prefix = prefixOf(page);
  const saves = new Map(storedEntries().filter(([key]) => key.startsWith(prefix)));
  const stored = readVersioned(LANGUAGES_SAVE, parseJson(saves.get(prefix + SAVE) ?? ''));
  const offered = Object.keys(PAGE_LANGUAGES);
  const asked = offered.find((tag) => tag === new URLSearchParams(page.location.search).get(QUERY));
  const first = firstLanguage(asked ? [asked] : navigator.languages, offered, saves.size > 0);
  const choice = stored.ok ? stored.value : { page: first, words: first };
  return { ...choice, page: asked ?? choice.page };
}

/** The language of the page, and that of the built-in words. */
@Injectable({ providedIn: 'root' })
export class Languages {
  private readonly document = inject(DOCUMENT);
  private readonly first = readLanguages(this.document);
  private readonly saves = inject(Saves);
  private readonly stored = this.saves.open(SAVE, LANGUAGES_SAVE);

  /** The page's language as it was chosen, which is shown only if its translation has come. */
  readonly page = this.first.page;
  readonly bank = computed<Bank>(
    () => bankIn((this.stored.value() ?? this.first).words) ?? DEFAULT_BANK,
  );

  constructor() {
    // Once anything else is saved, no stored choice means English.
    if (this.first.page !== DEFAULT_BANK.language) this.stored.update((now) => now ?? this.first);
  }

  chooseWords(words: string): void {
    this.stored.update((now = this.first) => ({ ...now, words }));
  }

  choosePage(page: string): void {
    const { location } = this.document;
    const address = new URL(location.href);
    if (this.stored.update((now = this.first) => ({ ...now, page })))
      address.searchParams.delete(QUERY);
    else address.searchParams.set(QUERY, page);
    if (address.href === location.href) location.reload();
    else location.replace(address);
  }
}

/** Whose dailies a page shows. A shared link names its language, so that a friend gets the same word. */
export function dailyBank({ queryParamMap }: ActivatedRouteSnapshot, languages: Languages): Bank {
  return bankIn(withoutStrays(queryParamMap.get('words') ?? '')) ?? languages.bank();
}

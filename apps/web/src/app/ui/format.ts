// Numbers, plurals, lists and dates in the page's language. `Intl` is used sparingly, since its
// first call takes a slow phone a tenth of a second.

import { NgLocaleLocalization } from '@angular/common';
import { FIRST_LANGUAGE } from '@engine/saves/languages';
import { listed, shortDate as englishShortDate } from '@engine/phrases';
import { type Bank, bankIn, DEFAULT_BANK } from '@engine/words/bank';
import type { Language } from '@engine/words/letters';

/** It is settled before the app starts, and changes only with a reload. */
export function pageLanguage(): string {
  return $localize.locale ?? FIRST_LANGUAGE;
}

export function isEnglish(): boolean {
  return pageLanguage() === FIRST_LANGUAGE;
}

/** The page's English is British. */
function intlLocale(): string {
  return isEnglish() ? 'en-GB' : pageLanguage();
}

/** A whole number, unless it is given `decimals`. */
export function formatNumber(number: number, decimals = 0): string {
  if (decimals === 0 && number < 1000) return String(number);
  return number.toLocaleString(intlLocale(), {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });
}

/**
 * Angular's plurals work in templates only, so code gives the same cases as one message:
 * `one {# guess} other {# guesses}`.
 */
export function plural(count: number, cases: string): string {
  const caseOf = (name: string): string | undefined =>
    new RegExp(`(?:^|})\\s*${name} ?{([^}]*)}`).exec(cases)?.[1];
  const category = new NgLocaleLocalization(pageLanguage()).getPluralCategory(count);
  const text = caseOf(`=${count}`) ?? caseOf(category) ?? caseOf('other') ?? cases;
  return text.replace('#', formatNumber(count));
}

/** `a, b and c`. */
export function formatList(items: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
  return listed(items, conjunction, intlLocale());
}

/** Of a `YYYY-MM-DD` date. */
export function formatDate(date: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString(intlLocale(), { ...parts, timeZone: 'UTC' });
}

/** `4 Mar 2026`. */
export function shortDate(date: string): string {
  // `Intl` would write `Sept`.
  if (isEnglish()) return englishShortDate(date);
  return formatDate(date, { day: 'numeric', month: 'short', year: 'numeric' });
}

export function longDate(date: string): string {
  return formatDate(date, { dateStyle: 'long' });
}

/** `French`, or `Französisch`. */
export function languageName(tag: string): string {
  return new Intl.DisplayNames(intlLocale(), { type: 'language' }).of(tag) ?? tag;
}

/** For a menu: `French`, or `Français`. */
export function bankName({ name, language }: Bank): string {
  return isEnglish() ? name : languageName(language).replace(/^./u, (first) => first.toUpperCase());
}

/** The name of a daily's language, unless that is the page's. */
export function foreignName(language: Language): string | undefined {
  const bank = bankIn(language) ?? DEFAULT_BANK;
  return bank.language === pageLanguage() ? undefined : bankName(bank);
}

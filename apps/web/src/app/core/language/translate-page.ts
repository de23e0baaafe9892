// Runs before Angular starts, since a template is translated only once.

import { registerLocaleData } from '@angular/common';
import { loadTranslations } from '@angular/localize';
import { DATA_FILES } from '@engine/site';
import { PAGE_LANGUAGES } from './page-languages';

/** If the translations can't be had, the page is English for this visit. */
export async function translatePage(language: string): Promise<void> {
  const { localeData } = PAGE_LANGUAGES[language] ?? {};
  if (!localeData) return;
  try {
    const [data, messages] = await Promise.all([
      localeData(),
      download(DATA_FILES.translations(language)),
    ]);
    registerLocaleData(data.default);
    loadTranslations(messages);
    $localize.locale = document.documentElement.lang = language;
  } catch (error) {
    console.warn(error);
  }
}

async function download(file: string): Promise<Record<string, string>> {
  const entries = (await (await fetch(file)).json()) as Record<string, { target: string }>;
  return Object.fromEntries(Object.entries(entries).map(([id, { target }]) => [id, target]));
}

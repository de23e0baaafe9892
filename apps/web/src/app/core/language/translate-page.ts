// Runs before Angular starts, since a template is translated only once.

import { registerLocaleData } from '@angular/common';
import { loadTranslations } from '@angular/localize';
import { DATA_FILES } from '@engine/site';
import { defer, firstValueFrom, map, type Observable, of, shareReplay } from 'rxjs';
import { failOnSilence, noteProgress } from '../../ui/silence';
import { laterTextsFile, PAGE_LANGUAGES, WITH_LATER_TEXTS } from './page-languages';

/** As the translators have it, or as a build packs it. */
type TranslationFile = Record<string, { target: string }> | [ids: string[], texts: string[]];

/** If the translations can't be had, the page is English for this visit. */
export async function translatePage(language: string): Promise<void> {
  holdLaterCodeFor(of(undefined));
  const { localeData } = PAGE_LANGUAGES[language] ?? {};
  if (!localeData) return;
  try {
    const both = Promise.all([localeData(), download(DATA_FILES.translations(language))]);
    const [data, file] = await firstValueFrom(failOnSilence(both));
    registerLocaleData(data.default);
    loadTranslations(messagesIn(file));
    $localize.locale = document.documentElement.lang = language;
    holdLaterCodeFor(laterTexts(language));
  } catch (error) {
    console.warn(error);
  }
}

export function describeMissingLanguage(language: string): string {
  const name = PAGE_LANGUAGES[language]?.name ?? language;
  return $localize`The page can’t be shown in ${name}:language: just now. Check your connection.`;
}

/** The code and its texts download side by side. If either fails, so does the `import()`. */
function holdLaterCodeFor(texts: Observable<void>): void {
  const withTexts = async (code: Promise<unknown>): Promise<unknown> =>
    (await Promise.all([code, firstValueFrom(texts)]))[0];
  Object.assign(globalThis, { [WITH_LATER_TEXTS]: withTexts });
}

/** Loaded once, when first asked for, and tried again after a failure. */
function laterTexts(language: string): Observable<void> {
  return defer(() => failOnSilence(download(laterTextsFile(language)))).pipe(
    map((file) => loadTranslations(messagesIn(file))),
    shareReplay(1),
  );
}

function messagesIn(file: TranslationFile): Record<string, string> {
  return Object.fromEntries(
    Array.isArray(file)
      ? file[0].map((id, place) => [id, file[1][place] ?? ''])
      : Object.entries(file).map(([id, { target }]) => [id, target]),
  );
}

/** There is no HttpClient yet, and `fetch` reports no progress. */
function download(file: string): Promise<TranslationFile> {
  return new Promise<string>((resolve) => {
    const request = new XMLHttpRequest();
    request.onprogress = noteProgress;
    // What a failure leaves is no JSON.
    request.onloadend = () => resolve(request.responseText);
    request.open('GET', file);
    request.send();
  }).then((text) => JSON.parse(text) as TranslationFile);
}

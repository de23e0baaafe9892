import { DATA_FILES } from '@engine/site';

export interface PageLanguage {
  /** In the language itself, so that its readers find it on a page that they can't read. */
  readonly name: string;
  /** Angular's plural rules. It has the English ones built in. */
  readonly localeData?: () => Promise<{ default: unknown }>;
}

/** By BCP 47 tag. Each but English has a file in public/translations/. */
export const PAGE_LANGUAGES: Readonly<Record<string, PageLanguage>> = {
  en: { name: 'English' },
  es: { name: 'Español', localeData: () => import('@angular/common/locales/es') },
  fr: { name: 'Français', localeData: () => import('@angular/common/locales/fr') },
  de: { name: 'Deutsch', localeData: () => import('@angular/common/locales/de') },
};

/** A build moves here the texts that neither the home page nor a game's board needs. */
export function laterTextsFile(language: string): string {
  return DATA_FILES.translations(`${language}.later`);
}

/** The global function in which a build wraps each `import()` of code that has such texts. */
export const WITH_LATER_TEXTS = 'withLaterTexts';

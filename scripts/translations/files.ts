// Compares the page's messages with each file in public/translations/.

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { ConsoleLogger, LogLevel, NodeJSFileSystem } from '@angular/compiler-cli/private/localize';
import type { ɵParsedMessage } from '@angular/localize';
import { MessageExtractor } from '@angular/localize/tools';
import { FIRST_LANGUAGE } from '@engine/saves/languages';
import { DATA_FILES } from '@engine/site';
import {
  laterTextsFile,
  PAGE_LANGUAGES,
} from '../../apps/web/src/app/core/language/page-languages';
import { faultsIn, type Messages, type Translations } from './faults';

const FAULTS_SHOWN = 10;

export const TRANSLATED = Object.keys(PAGE_LANGUAGES).filter((tag) => tag !== FIRST_LANGUAGE);

export function translationsFile(language: string): string {
  return path.join('apps/web/public', DATA_FILES.translations(language));
}

export function readTranslations(language: string): Translations {
  return JSON.parse(readFileSync(translationsFile(language), 'utf8')) as Translations;
}

/** Reads a built site's scripts, as `ng extract-i18n` does, without building the site again. */
export function messagesIn(site: string, scripts = readdirSync(site)): Messages {
  const files = new NodeJSFileSystem();
  const extractor = new MessageExtractor(files, new ConsoleLogger(LogLevel.warn), {
    basePath: files.resolve(site),
    useSourceMaps: false,
  });
  const messages = scripts
    .filter((file) => file.endsWith('.js'))
    .sort()
    // The extractor's own types name a file that its package lacks.
    .flatMap((file) => extractor.extractMessages(file) as ɵParsedMessage[]);
  return new Map(
    messages.map(({ id, text, meaning }) => [id, meaning ? `${meaning}|${text}` : text]),
  );
}

export function requireTranslations(site: string): void {
  const messages = messagesIn(site);
  const faults = TRANSLATED.flatMap((language) =>
    faultsIn(messages, readTranslations(language)).map(
      (fault) => `${translationsFile(language)}: ${fault}`,
    ),
  );
  if (faults.length === 0) return;
  throw new Error(
    [
      `The translations have faults (${faults.length}). “npm run translations” adds the missing entries for you to fill in.`,
      ...faults.slice(0, FAULTS_SHOWN),
    ].join('\n'),
  );
}

/**
 * Writes each language as two files: the messages with these ids, and the rest. The English texts
 * are only for translators, and would double the download. What is left compresses 8% better as a
 * list of ids and a list of texts.
 */
export function packTranslations(site: string, firstIds: ReadonlySet<string>): void {
  for (const language of TRANSLATED) {
    const entries = Object.entries(readTranslations(language));
    const write = (file: string, isFirst: boolean): void => {
      const part = entries.filter(([id]) => firstIds.has(id) === isFirst);
      const packed = [part.map(([id]) => id), part.map(([, { target }]) => target)];
      writeFileSync(path.join(site, file), JSON.stringify(packed));
    };
    write(DATA_FILES.translations(language), true);
    write(laterTextsFile(language), false);
  }
}

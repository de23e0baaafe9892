// What a column's name says about its role, in English and the languages of the built-in lists.

import { once } from '../../once';
import { LIST_LANGUAGES } from '../../words/list-languages';
import type { Roles } from './table';
import { unquoted } from './tidy';

/** In each of these, an earlier name wins. */
const WORD_NAMES = [
  /^words?$/,
  /^terms?$/,
  /^(?:(?:spelling|vocabulary|vocab|key) ?words?|word ?list|vocabulary|spellings)$/,
  /^(?:wort|wörter|begriff|vokabeln?|palabras?|término|vocabulario|mots?|terme|vocabulaire)$/,
];
const CLUE_NAMES = [
  /^(?:definitions?|définitions?|definici[oó]n(?:es)?|definitionen)$/,
  /^(?:meanings?|bedeutung(?:en)?|erklärung|significados?|sens|signification)$/,
  /^(?:hint|clue|pista|indice)s?$|^hinweis$/,
  /^(?:description|descripción|beschreibung)$/,
  /^(?:translations?|übersetzung|traducci[oó]n|traductions?)$/,
  /^(?:(?:example )?sentences?|(?:beispiel)?satz|frase|oración)$/,
];
const OTHER_NAMES =
  /^(?:#|no|nr|id|number|week|level|difficulty|topic|category|notes?|example|unit)$/;

const NAMING_LANGUAGES = ['en', 'es', 'fr', 'de'];
/** `French word`, or `English (UK)`. */
const BESIDE_LANGUAGE = / (?:words?|terms?|phrases?|translations?|meanings?|definitions?|\(.*\))$/;

const tagsByName = once(languageNames);

export function nameOf(cell: string): string {
  return unquoted(cell)
    .normalize('NFC')
    .toLowerCase()
    .replace(/(?:[.:*]|\(s\))$/, '')
    .replaceAll('_', ' ');
}

export function wordColumn(cells: readonly string[]): number {
  return columnNamed(WORD_NAMES, cells);
}

export function clueColumn(cells: readonly string[]): number {
  return columnNamed(CLUE_NAMES, cells);
}

export function isOtherName(cell: string): boolean {
  return OTHER_NAMES.test(nameOf(cell));
}

/** `French`, `français` and `Französisch` give `fr`. */
export function languageNamed(cell: string): string | undefined {
  return tagsByName().get(plain(nameOf(cell).replace(BESIDE_LANGUAGE, '')));
}

/** The roles that these names give, if they say where the words are. */
export function namedRoles(cells: readonly string[]): Roles | undefined {
  const names = cells.map(nameOf);
  const clue = clueColumn(cells);
  const named = wordColumn(cells);
  if (named >= 0 && clue >= 0) return { word: named, clue };
  const languages = cells.flatMap((cell, at) => (languageNamed(cell) ? [at] : []));
  if (named >= 0) return { word: named, clue: languages[0] ?? null };
  if (names.includes('front') && names.includes('back')) {
    return { word: names.indexOf('front'), clue: names.indexOf('back') };
  }
  const [first, second] = languages;
  if (first !== undefined && second !== undefined) return { word: first, clue: second };
  const word = first ?? cells.findIndex((cell, at) => cell && at !== clue && !isOtherName(cell));
  return clue >= 0 && word >= 0 ? { word, clue } : undefined;
}

function columnNamed(patterns: readonly RegExp[], cells: readonly string[]): number {
  const names = cells.map(nameOf);
  const columns = patterns.map((pattern) => names.findIndex((name) => pattern.test(name)));
  return columns.find((column) => column >= 0) ?? -1;
}

function languageNames(): Map<string, string> {
  const namer = (locale: string): Intl.DisplayNames =>
    new Intl.DisplayNames(locale, { type: 'language' });
  const namers = NAMING_LANGUAGES.map(namer);
  return new Map(
    LIST_LANGUAGES.flatMap((tag) =>
      [...namers, namer(tag)].map((names) => [plain(names.of(tag) ?? tag), tag] as const),
    ),
  );
}

function plain(name: string): string {
  return name.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');
}

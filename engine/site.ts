// What the page knows about its site before any request. The settings stand in index.html, so one
// build serves every host, and a game starts without a round trip to ask for them.

import type { ListDetails } from './task';

interface Summary {
  /** Set on what the site holds as a file and its API lacks. */
  readonly shipped?: boolean;
}

export interface ListSummary extends Summary, ListDetails {
  readonly id: string;
  readonly name: string;
  /** Of its words, or of an own list's entries. */
  readonly count: number;
  readonly language: string | null;
}

export interface StorySummary extends Summary {
  readonly id: string;
  readonly title: string;
  readonly summary: string;
}

export interface SiteSettings {
  /** The API's address with its last slash, absolute or relative to the page, or null for none. */
  readonly api: string | null;
  /** The first is the default. */
  readonly lists: readonly ListSummary[];
  readonly stories: readonly StorySummary[];
  /** The route that a visit opens on when its address names none, such as `practice`. */
  readonly start?: string | undefined;
  /** Set in a SCORM package, which is only its `start` page and reports to a learning platform. */
  readonly isScorm?: boolean | undefined;
}

/** Starts the id of a player's own list or story. No served one can, since a file's name has no slash. */
export const OWN_PREFIX = 'own/';

/** Starts the id of a daily adventure's story, before its date. */
export const DAILY_PREFIX = 'daily/';

/** Where a newcomer starts. */
export const FIRST_STORY = 'shore';

/** A story's route. One whose id is `daily` has a longer one, since that is the daily adventure's. */
export function routeOfStory(id: string): string[] {
  return id === 'daily' ? ['/adventure', 'story', id] : ['/adventure', id];
}

/** From here on a game of a story would be missed. */
export const TURNS_WORTH_KEEPING = 20;

export const SITE_SETTINGS_ID = 'site-settings';

/** A word bank's files by the bank's id, as they lie in wordlists/. */
export const BANK_FILES = {
  answers: (bank: string): string => `${bank}/answers.tsv`,
  /** The same answers, for the page. */
  packed: (bank: string): string => `${bank}/answers-packed.txt`,
  guesses: (bank: string): string => `${bank}/guesses.txt`,
  /** This and the next two are for the server and the library, and stay out of `data/`. */
  details: (bank: string): string => `${bank}/details.tsv`,
  /** The accepted guesses that are offensive. */
  blocked: (bank: string): string => `${bank}/blocked-guesses.txt`,
  /** The accepted guesses whose sound is known, a line for each rhyme, with spaces between. */
  rhymes: (bank: string): string => `${bank}/rhymes.txt`,
  definitions: (bank: string, word: string): string =>
    `${bank}/definitions/${/^[a-z]/.exec(word.normalize('NFD'))?.[0] ?? 'other'}.tsv`,
  schedule: (bank: string, game: string): string => `${bank}/daily/${game}.txt`,
  /** The first bank's notices are in the project's own file. */
  licences: (bank: string): string => `${bank}/licences.txt`,
} as const;

/** The files that let the page play with no API, relative to index.html. */
export const DATA_FILES = {
  bankFolder: (bank: string): string => `data/${bank}/`,
  bankLicences: (bank: string): string => `data/${BANK_FILES.licences(bank)}`,
  translations: (language: string): string => `translations/${language}.json`,
  answers: (bank: string): string => `data/${BANK_FILES.packed(bank)}`,
  guesses: (bank: string): string => `data/${BANK_FILES.guesses(bank)}`,
  definitions: (bank: string, word: string): string => `data/${BANK_FILES.definitions(bank, word)}`,
  schedule: (bank: string, game: string): string => `data/${BANK_FILES.schedule(bank, game)}`,
  /** What a word search must not spell. */
  blocked: 'data/blocked.txt',
  licences: 'data/licences.txt',
  /** Written by `ng build`. */
  libraryLicences: '3rdpartylicenses.txt',
  /** Holds `{ words, entries }`. */
  list: (id: string): string => `data/lists/${fileNameOf(id)}.json`,
  story: (id: string): string => `data/adventures/${fileNameOf(id)}.json`,
  dailyPieces: (setting: string): string => `data/daily/${setting}.json`,
} as const;

/** An id comes from a user's file name. This form of it is safe in any address, on any host. */
function fileNameOf(id: string): string {
  return id.replace(/[^a-z\d-]/g, (character) => `_${character.charCodeAt(0).toString(16)}_`);
}

const SETTINGS_ELEMENT = new RegExp(`(<script[^>]* id="${SITE_SETTINGS_ID}"[^>]*>)[^<]*`);

export function withSiteSettings(html: string, settings: SiteSettings): string {
  // With `<` escaped, no name can close the element.
  const json = JSON.stringify(settings).replaceAll('<', '\\u003c');
  return html.replace(SETTINGS_ELEMENT, (_, openingTag: string) => openingTag + json);
}

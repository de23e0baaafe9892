// What a player keeps of their friends: who they are, their recent dailies, and challenges.

import * as z from 'zod/mini';
import { DAILY_GAMES } from '../dailies/games';
import type { Format } from '../formats/format';
import { GAME_IDS } from '../guessing/registry/games';
import { idSchema } from '../players/folders';
import { isDate } from '../words/daily';

export const MAX_COUNT = 100_000;

const count = z.int().check(z.minimum(0), z.maximum(MAX_COUNT));
const dateSchema = z.string().check(z.refine(isDate));

/** One person's finished game. */
const play = z.object({
  who: idSchema,
  won: z.boolean(),
  score: count,
  hints: count,
  isColoured: z.boolean(),
  /** The last ones of a very long game, and none where the board was no longer saved. */
  guesses: z.array(z.string()),
  /** An adventure has these two. Its par comes with it, since a date's story can change with a release. */
  undos: z.optional(count),
  par: z.optional(count),
});
export type Play = Readonly<z.infer<typeof play>>;

const daily = z.object({ game: z.enum(DAILY_GAMES), language: z.string(), date: dateSchema });
export type Daily = Readonly<z.infer<typeof daily>>;

export const scoreSchema = z.object({
  ...play.shape,
  ...daily.shape,
  /** The groups that have it, whose owners can take it back. */
  via: z.optional(z.array(z.string())),
});
export type Score = Readonly<z.infer<typeof scoreSchema>>;

export const challengeSchema = z.object({
  game: z.enum(GAME_IDS),
  /** The word, as `toChallenge` hides it. */
  code: z.string(),
  /** Nobody, where it came as a bare word. */
  from: z.optional(idSchema),
  line: z.string(),
  plays: z.array(play),
});
export type Duel = Readonly<z.infer<typeof challengeSchema>>;

const friend = z.object({
  id: idSchema,
  name: z.string(),
  /** The day of the score that gave the name, so that an old link brings no old name back. */
  namedOn: z.string(),
  /** They were taken off the table, and a group doesn't put them back. */
  isHidden: z.optional(z.boolean()),
});
export type Friend = Readonly<z.infer<typeof friend>>;

const book = z.object({
  /** The player's own. The first goes with their results, and the rest were their other devices'. */
  ids: z.tuple([idSchema], idSchema),
  /** Their nickname, or empty. */
  name: z.string(),
  friends: z.array(friend),
  scores: z.array(scoreSchema),
  /** The latest last. */
  duels: z.array(challengeSchema),
  /** Whose link was opened last. */
  rival: z.optional(idSchema),
  /** Of the words, by `dailyKey`. Each takes a slow phone a moment to work out. */
  pars: z.record(z.string(), z.number()),
});
export type Book = Readonly<z.infer<typeof book>>;

export const BOOK_SAVE: Format<Book> = { version: 1, schema: book };

export function newBook(id: string): Book {
  return { ids: [id], name: '', friends: [], scores: [], duels: [], pars: {} };
}

export function isOwn({ ids }: Book, who: string | undefined): boolean {
  return ids.some((id) => id === who);
}

export function dailyKey({ game, language, date }: Daily): string {
  return `${game}.${language}.${date}`;
}

/** A person has one score for each daily. */
export function scoreId(score: Score): string {
  return `${score.who}.${dailyKey(score)}`;
}

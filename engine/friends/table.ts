// The friends' table. It counts points as golf's Stableford does, so that one bad word or one missed
// day doesn't decide a week, and a hard word is worth as much as an easy one.

import { DAILY_GAMES, type DailyGame, languageOf } from '../dailies/games';
import { groupBy } from '../group';
import { freeName } from '../lists/names';
import { type Book, type Daily, dailyKey, type Duel, isOwn, type Play, type Score } from './book';

export const PAR_POINTS = 5;
export const MOST_POINTS = 10;
/** Wordle's letter colours count as this many hints. */
export const COLOURS_COST = 2;
/** An adventure takes many moves, so this many weigh as much as a miss, a guess or a hint. */
export const MOVES_A_POINT = 5;

/** A challenge's plays name no game, and are always of a word. */
type Judged = Play & { readonly game?: DailyGame };

function strokesAPoint({ game }: Judged): number {
  return game === 'adventure' ? MOVES_A_POINT : 1;
}

/** Fewer is better. */
function strokesOf(play: Judged): number {
  const { won, score, undos = 0, hints, isColoured } = play;
  const help = hints + (isColoured ? COLOURS_COST : 0);
  return won ? score + undos + help * strokesAPoint(play) : Infinity;
}

/** A loss gets none, and a win at least one. Undefined for a win whose par isn't known yet. */
export function pointsFor(play: Judged, par: number | undefined): number | undefined {
  if (!play.won) return 0;
  if (par === undefined) return undefined;
  const lead = Math.round((par - strokesOf(play)) / strokesAPoint(play));
  return Math.min(Math.max(PAR_POINTS + lead, 1), MOST_POINTS);
}

export function byStrokes(one: Judged, other: Judged): number {
  return Math.sign(strokesOf(one) - strokesOf(other)) || 0;
}

/** By id. Namesakes are numbered, and the player keeps the plain name. */
export function namesIn(book: Book): Map<string, string> {
  const names = new Map(book.ids.map((id) => [id, book.name]));
  for (const { id, name } of book.friends)
    names.set(id, name && freeName(name, [...names.values()]));
  return names;
}

export interface Entry {
  readonly score: Score;
  readonly points: number | undefined;
}

export interface Row {
  readonly id: string;
  readonly name: string;
  readonly isOwn: boolean;
  /** From 1. Equal points share a place. */
  readonly place: number;
  readonly entries: readonly Entry[];
  readonly points: number | undefined;
}

export interface Span {
  readonly language: string;
  readonly from: string;
  readonly to: string;
}

/** Each language has a table of its words, and the adventure is on all of them. */
function isOnTable({ game, language }: Daily, words: string): boolean {
  return language === languageOf(game, words);
}

/** The player and each friend with any score on the language's table, the best first. */
export function tableOf(book: Book, { language, from, to }: Span): Row[] {
  const [self] = book.ids;
  const names = namesIn(book);
  const people = groupBy(
    book.scores.filter((score) => isOnTable(score, language)),
    ({ who }) => (isOwn(book, who) ? self : who),
  );
  const rows = [...new Set([self, ...people.keys()])].map((id) => {
    const scores = (people.get(id) ?? []).filter(({ date }) => date >= from && date <= to);
    // Someone with two devices may have played a daily on both, and the first counts.
    const entries = [...groupBy(scores, dailyKey)].flatMap(([key, [score]]) =>
      score ? { score, points: pointsFor(score, score.par ?? book.pars[key]) } : [],
    );
    return { id, name: names.get(id) ?? '', isOwn: id === self, entries, points: totalOf(entries) };
  });
  const rankOf = ({ entries, points }: Omit<Row, 'place'>): number =>
    entries.length > 0 ? (points ?? 0) : -1;
  return rows
    .map((row) => ({
      ...row,
      place: 1 + rows.filter((other) => rankOf(other) > rankOf(row)).length,
    }))
    .sort((a, b) => a.place - b.place || a.name.localeCompare(b.name));
}

export function totalOf(entries: readonly Entry[]): number | undefined {
  return entries.some(({ points }) => points === undefined)
    ? undefined
    : entries.reduce((sum, { points = 0 }) => sum + points, 0);
}

export function entryFor({ entries }: Row, game: DailyGame): Entry | undefined {
  return entries.find(({ score }) => score.game === game);
}

export function dailiesOn(date: string, language: string): Daily[] {
  return DAILY_GAMES.map((game) => ({ game, language: languageOf(game, language), date }));
}

export function scoresAt(book: Book, daily: Daily): Score[] {
  return book.scores.filter((score) => dailyKey(score) === dailyKey(daily));
}

/** That of the friend whose link was opened last, or else the best. */
export function playToBeat(book: Book, plays: readonly Play[]): Play | undefined {
  const theirs = plays.filter(({ who }) => !isOwn(book, who)).sort(byStrokes);
  return theirs.find(({ who }) => who === book.rival) ?? theirs[0];
}

/** Whether there is a friend's game to show, and the player knows the word. */
export function canCompare(book: Book, { from, plays }: Duel): boolean {
  const knows = isOwn(book, from) || plays.some(({ who }) => isOwn(book, who));
  return knows && plays.some(({ who }) => !isOwn(book, who));
}

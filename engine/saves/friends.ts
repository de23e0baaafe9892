// A player's own games among their friends'. Results are the truth. The book adds the guesses, since
// a daily's board is gone on the next day.

import type { AdventureResult } from '../adventure/daily/results';
import { languageOf } from '../dailies/games';
import {
  type Book,
  type Daily,
  dailyKey,
  type Duel,
  isOwn,
  MAX_COUNT,
  type Play,
  type Score,
} from '../friends/book';
import { firstDayKept, mergeBooks, withoutOld, withScores } from '../friends/changes';
import { MAX_GUESSES_SENT } from '../friends/post';
import { parseChallenge } from '../guessing/challenge';
import { challengeId, dailyId } from '../guessing/daily-names';
import { GAME_IDS, type GameId, GUESSING_GAMES } from '../guessing/registry/games';
import type { GameResult } from '../guessing/results';
import type { Round } from '../guessing/round';
import { colouredRows } from '../guessing/shown';
import { FRIENDS } from '../players/folders';
import { DEFAULT_BANK } from '../words/bank';
import { adventureResults } from './daily-adventures';
import { type Device, gameOf, KINDS, saveOf, savesOf } from './kinds';
import type { Merger } from './merger';

function resultsAt(device: Device, game: GameId): readonly GameResult[] {
  return saveOf(device, KINDS.results, `${game}.results`) ?? [];
}

/** Only this gives the word, so a friend's guesses can't be shown without it. */
export function resultAt(device: Device, { game, language, date }: Daily): GameResult | undefined {
  if (game === 'adventure') return undefined;
  return resultsAt(device, game).find(({ id }) => id === dailyId(language, date));
}

/** The player's own, of any game's daily. */
export function scoreAt(device: Device, daily: Daily, who: string): Score | undefined {
  if (daily.game === 'adventure') {
    const win = adventureResults(device).find(({ date }) => date === daily.date);
    return win && scoreOfAdventure(win, who);
  }
  const result = resultAt(device, daily);
  return result && { ...daily, ...playOf(device, daily.game, result, who) };
}

function scoreOfAdventure({ date, tally, par }: AdventureResult, who: string): Score {
  const capped = (count: number): number => Math.min(count, MAX_COUNT);
  return {
    game: 'adventure',
    language: languageOf('adventure', DEFAULT_BANK.language),
    date,
    who,
    won: true,
    score: capped(tally.moves),
    undos: capped(tally.undos),
    hints: capped(tally.hints),
    par,
    isColoured: false,
    guesses: [],
  };
}

/** The board of a result, if that is still saved. */
export function roundOf(device: Device, game: GameId, result: GameResult): Round | undefined {
  const rules = GUESSING_GAMES[game];
  return savesOf(device, KINDS.round).find(
    ([name, round]) =>
      gameOf(name) === game &&
      round.id === result.id &&
      rules.status(round) === (result.won ? 'won' : 'lost') &&
      rules.score(round) === result.score,
  )?.[1];
}

export function playOf(device: Device, game: GameId, result: GameResult, who: string): Play {
  const { won, score, hints } = result;
  const round = roundOf(device, game, result);
  const guesses = round?.guesses.slice(-MAX_GUESSES_SENT) ?? [];
  return { who, won, score, hints, isColoured: !!round && colouredRows(round) > 0, guesses };
}

/** Gives back the same book if it has all of the player's recent games, and nothing too old. */
export function withOwnGames(device: Device, book: Book, today: string): Book {
  const [who] = book.ids;
  const known = new Set(book.scores.filter((one) => isOwn(book, one.who)).map(dailyKey));
  const since = firstDayKept(today);
  const words = GAME_IDS.flatMap((game) =>
    resultsAt(device, game).flatMap((result) => {
      const { date = '', language = DEFAULT_BANK.language } = result;
      const daily = { game, language, date };
      const isNew = date >= since && !known.has(dailyKey(daily));
      return isNew ? { ...playOf(device, game, result, who), ...daily } : [];
    }),
  );
  // A score never changes, so it waits for its par.
  const adventures = adventureResults(device)
    .filter(({ date, par }) => date >= since && par !== undefined)
    .map((win) => scoreOfAdventure(win, who))
    .filter((score) => !known.has(dailyKey(score)));
  const scores = [...words, ...adventures];
  const duels = book.duels.map((duel) => {
    const result = !duel.plays.some((one) => isOwn(book, one.who)) && resultOfDuel(device, duel);
    return result
      ? { ...duel, plays: [...duel.plays, playOf(device, duel.game, result, who)] }
      : duel;
  });
  const isSame = duels.every((duel, place) => duel === book.duels[place]);
  return withoutOld(withScores(isSame ? book : { ...book, duels }, scores), today);
}

/** A word that came back with no challenger may be one that the player shared from free play. */
function resultOfDuel(device: Device, { game, code, from }: Duel): GameResult | undefined {
  const results = resultsAt(device, game);
  const challenge = from ? undefined : parseChallenge(code);
  const word = challenge?.ok && challenge.value.word;
  return (
    results.find(({ id }) => id === challengeId(code)) ??
    results.filter((result) => result.kind === 'free' && result.word === word).at(-1)
  );
}

export function importFriends({ here, backup, changes, added }: Merger): void {
  const [ours, theirs] = [here, backup].map((device) => saveOf(device, KINDS.friends));
  if (!theirs) return;
  const merged = ours ? mergeBooks(ours, theirs) : theirs;
  changes.set(FRIENDS, merged);
  if (merged.friends.length > (ours?.friends.length ?? 0)) added.push({ kind: 'friends' });
}

// What a player has finished and begun, as the home page and the archive show it.

import { dailySave } from '../guessing/daily-names';
import { isUnderWay, type Rules } from '../guessing/game';
import { countedIn, type GameResult, resultsIn, withResult } from '../guessing/results';
import { isUntouched, type Round } from '../guessing/round';
import { statisticsOf } from '../guessing/statistics';
import { addDays } from '../words/calendar';
import { FIRST_DAY } from '../words/daily';
import { type Device, KINDS, saveOf, savesOf } from './kinds';

/** All that is stored of one guessing game. */
export interface Progress {
  readonly rules: Rules;
  /** By the save's name. */
  readonly rounds: ReadonlyMap<string, Round>;
  readonly results: readonly GameResult[];
  /** Set once it holds only this language's dailies and results. */
  readonly language?: string;
}

/** How far one date's daily has got, whether it was played on the day or from the archive. */
export type Day = { readonly date: string } & (
  | { readonly state: 'waiting' }
  | { readonly state: 'under-way'; readonly guesses: number }
  | { readonly state: 'won' | 'lost'; readonly result: GameResult }
);

export interface Dailies {
  readonly today: Day;
  /** Up to seven days, ending with today. */
  readonly week: readonly Day[];
  readonly streak: number;
  /** An earlier day's game is under way in the daily's save, and opens in place of today's. */
  readonly isBehind: boolean;
}

/** A finished round whose result was never written is counted, as finished at `now`. */
export function progressOf(device: Device, rules: Rules, now: number): Progress {
  const rounds = savesOf(device, KINDS.round).filter(([name]) => name.startsWith(`${rules.id}.`));
  const results = rounds.reduce(
    (counted, [, round]) => withResult(counted, rules, round, now),
    saveOf(device, KINDS.results, `${rules.id}.results`) ?? [],
  );
  return { rules, rounds: new Map(rounds), results };
}

export function progressIn({ rules, rounds, results }: Progress, language: string): Progress {
  const kept = [...rounds].filter(
    ([, round]) => !round.date || countedIn(round.language) === countedIn(language),
  );
  return { rules, rounds: new Map(kept), results: resultsIn(results, language), language };
}

export function dayOf({ rules, rounds, results }: Progress, date: string): Day {
  const result = results.find((finished) => finished.date === date);
  if (result) return { date, state: result.won ? 'won' : 'lost', result };
  const round = [...rounds.values()].find(
    (begun) => begun.date === date && isUnderWay(rules, begun),
  );
  return round
    ? { date, state: 'under-way', guesses: round.guesses.length }
    : { date, state: 'waiting' };
}

export function dailiesOf(progress: Progress, today: string): Dailies {
  const { rules, rounds, results } = progress;
  const dates = Array.from({ length: 7 }, (_, place) => addDays(today, place - 6));
  const daily = rounds.get(`${rules.id}.${dailySave(progress.language)}`);
  return {
    today: dayOf(progress, today),
    week: dates.filter((date) => date >= FIRST_DAY).map((date) => dayOf(progress, date)),
    streak: statisticsOf(rules, results, 'daily', today).streak,
    isBehind: !!daily && daily.date !== today && isUnderWay(rules, daily),
  };
}

/** Opening a game and leaving it is not playing. */
export function hasPlayed({ rounds, results }: Progress): boolean {
  return results.length > 0 || ![...rounds.values()].every(isUntouched);
}

/** Each with its save's name. Dailies come last, the newest first. */
export function roundsUnderWay(
  games: readonly Progress[],
): { rules: Rules; name: string; round: Round }[] {
  return games
    .flatMap(({ rules, rounds, results }) =>
      [...rounds]
        .filter(([, round]) => isUnderWay(rules, round))
        .filter(([, round]) => !results.some(({ id }) => id === round.id))
        .map(([name, round]) => ({ rules, name, round })),
    )
    .sort(({ round: a }, { round: b }) =>
      a.date && b.date ? b.date.localeCompare(a.date) : Number(!!a.date) - Number(!!b.date),
    );
}

export function storiesUnderWay(device: Device): { story: string; turns: number }[] {
  return savesOf(device, KINDS.session)
    .filter(([, { state }]) => state.turns > 0 && state.ending === null)
    .map(([, { story, state }]) => ({ story, turns: state.turns }));
}

import { dayNumber } from '../words/daily';
import type { Rules } from './game';
import type { GameResult } from './results';
import type { RoundKind } from './round';

const RECENT_WORDS = 10;

type Outcome = Pick<GameResult, 'date' | 'won'>;

/** In days for the daily, and in wins otherwise. */
export interface Streaks {
  readonly streak: number;
  readonly bestStreak: number;
}

export interface Statistics extends Streaks {
  readonly played: number;
  readonly won: number;
  /** The wins by their score. */
  readonly histogram: readonly { readonly label: string; readonly wins: number }[];
  /** Newest first. */
  readonly recent: readonly GameResult[];
}

export function statisticsOf(
  rules: Rules,
  all: readonly GameResult[],
  kind: RoundKind,
  today: string,
): Statistics {
  const results = all.filter((result) => result.kind === kind);
  const wins = results.filter(({ won }) => won);
  return {
    played: results.length,
    won: wins.length,
    ...(kind === 'daily' ? dailyStreaks(results, today) : streaksOf(results.map(({ won }) => won))),
    histogram: histogramOf(rules.scoring.bars, wins),
    recent: results.slice(-RECENT_WORDS).reverse(),
  };
}

export function dailyStreaks(results: readonly Outcome[], today: string): Streaks {
  return streaksOf(dayByDay(results, today));
}

function streaksOf(outcomes: readonly boolean[]): Streaks {
  let [streak, bestStreak] = [0, 0];
  for (const won of outcomes) {
    streak = won ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return { streak, bestStreak };
}

/** The outcomes by date, with a missed day as a loss. Today is not missed until it is over. */
function dayByDay(results: readonly Outcome[], today: string): boolean[] {
  const days = results
    .map(({ date = today, won }) => ({ day: dayNumber(date), won }))
    .sort((a, b) => a.day - b.day);
  return days.flatMap(({ day, won }, place) => {
    const next = days[place + 1]?.day ?? dayNumber(today);
    return next - day > 1 ? [won, false] : [won];
  });
}

function histogramOf(
  bars: readonly number[],
  wins: readonly GameResult[],
): Statistics['histogram'] {
  return bars.slice(0, -1).map((from, place) => {
    const to = (bars[place + 1] ?? Infinity) - 1;
    const range = to === Infinity ? `${from}+` : `${from}–${to}`;
    return {
      label: from === to ? `${from}` : range,
      wins: wins.filter(({ score }) => score >= from && score <= to).length,
    };
  });
}

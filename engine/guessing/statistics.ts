import { dayNumber } from '../words/daily';
import type { Rules } from './game';
import type { GameResult } from './results';
import type { RoundKind } from './round';

const RECENT_WORDS = 10;

export interface Statistics {
  readonly played: number;
  readonly won: number;
  /** In days for the daily, and in wins otherwise. */
  readonly streak: number;
  readonly bestStreak: number;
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
  const streaks = streaksOf(
    kind === 'daily' ? dayByDay(results, today) : results.map(({ won }) => won),
  );
  return {
    played: results.length,
    won: wins.length,
    streak: streaks.at(-1) ?? 0,
    bestStreak: streaks.reduce((best, streak) => Math.max(best, streak), 0),
    histogram: histogramOf(rules.scoring.bars, wins),
    recent: results.slice(-RECENT_WORDS).reverse(),
  };
}

/** The streak after each outcome. */
function streaksOf(outcomes: readonly boolean[]): number[] {
  let streak = 0;
  return outcomes.map((won) => (streak = won ? streak + 1 : 0));
}

/** The outcomes by date, with a missed day as a loss. Today is not missed until it is over. */
function dayByDay(results: readonly GameResult[], today: string): boolean[] {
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

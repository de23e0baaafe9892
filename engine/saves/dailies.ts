// Each game keeps its dailies in its own way. This gives them one shape.

import { type Dailies, type Day, daysOfAdventures } from '../dailies/days';
import type { DailyGame } from '../dailies/games';
import { dailySave } from '../guessing/daily-names';
import { isUnderWay } from '../guessing/game';
import { type GameId, GUESSING_GAMES } from '../guessing/registry/games';
import { adventureDate, adventureResults, adventuresUnderWay } from './daily-adventures';
import type { Device } from './kinds';
import { progressIn, progressOf } from './progress';

export function dailiesOf(
  device: Device,
  game: DailyGame,
  language: string,
  today: string,
): Dailies {
  return game === 'adventure' ? adventures(device, today) : words(device, game, language, today);
}

function words(device: Device, game: GameId, language: string, today: string): Dailies {
  const { rules, rounds, results } = progressIn(
    progressOf(device, GUESSING_GAMES[game], 0),
    language,
  );
  const begun = [...rounds.values()].flatMap((round): Day | [] =>
    round.date && isUnderWay(rules, round)
      ? { date: round.date, state: 'under-way', turns: round.guesses.length }
      : [],
  );
  const finished = results.flatMap((result): Day | [] =>
    result.date ? { date: result.date, state: result.won ? 'won' : 'lost', result } : [],
  );
  const daily = rounds.get(`${game}.${dailySave(language)}`);
  const isBehind = !!daily && daily.date !== today && isUnderWay(rules, daily);
  return { game, days: byDate([...begun, ...finished]), isBehind };
}

function adventures(device: Device, today: string): Dailies {
  const begun = adventuresUnderWay(device).map(({ date, tally }): Day => ({
    date,
    state: 'under-way',
    turns: tally.moves,
  }));
  const won = daysOfAdventures(adventureResults(device));
  const isBehind = adventureDate(device, today) !== today;
  return { game: 'adventure', days: byDate([...begun, ...won]), isBehind };
}

function byDate(days: readonly Day[]): Map<string, Day> {
  return new Map(days.map((day) => [day.date, day]));
}

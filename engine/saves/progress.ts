// What a player has finished and begun, as the home page and the archive show it.

import { isUnderWay, type Rules } from '../guessing/game';
import { countedIn, type GameResult, resultsIn, withResult } from '../guessing/results';
import { isUntouched, type Round } from '../guessing/round';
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

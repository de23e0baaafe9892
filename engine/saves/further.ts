// Which of two positions has got further, for each kind of game that has one save to a story or list.

import type { DailySave } from '../adventure/daily/save';
import type { AdventureSave } from '../adventure/play/session-save';
import type { Playthrough } from '../guessing/playthrough';
import { hasAnswers, isOver } from '../teaching/practice/pass';
import type { Sitting } from '../teaching/practice/saves';
import { positionOf } from '../teaching/team-game/match';
import type { Match } from '../teaching/team-game/match-save';

export interface Course<T> {
  /** Before it is begun, nothing is lost with it. */
  readonly isBegun: (save: T) => boolean;
  /** Whether playing on from the first gave the second, or they are the same. */
  readonly leadsTo: (earlier: T, later: T) => boolean;
  /** For two that were played apart. */
  readonly isFurther: (one: T, other: T) => boolean;
  /** What the position that stays keeps of the one that goes. */
  readonly inherit?: (kept: T, dropped: T) => T;
}

export const ADVENTURE: Course<AdventureSave> = {
  isBegun: ({ state, undo }) => state.turns > 0 || undo.length > 0,
  leadsTo: (earlier, later) =>
    earlier.seed === later.seed &&
    startsWith(linesOf(later), linesOf(earlier)) &&
    openingsIn(later) === openingsIn(earlier),
  // Turns come last, since walking up and down is not getting on.
  isFurther: by((save) => {
    const { visited, flags, moved, ending, turns } = save.state;
    const found = visited.length + flags.length + Object.keys(moved).length;
    return [Number(isWon(save)), found, Number(ending === null), turns];
  }),
};

/** For one date's games. Each keeps its own story and tally. */
export const DAILY_ADVENTURE: Course<DailySave> = {
  isBegun: ({ tally }) => tally.moves > 0,
  leadsTo: (earlier, later) => ADVENTURE.leadsTo(earlier.session, later.session),
  isFurther: (one, other) => ADVENTURE.isFurther(one.session, other.session),
};

/** For the sittings of one task. */
export const PRACTICE: Course<Sitting> = {
  isBegun: ({ pass }) => hasAnswers(pass),
  leadsTo: ({ pass }, later) =>
    [later.pass, later.previous].some(
      (other) =>
        other?.id === pass.id &&
        pass.results.every(({ word, isRight, isMended }) => {
          const result = other.results.find((answered) => answered.word === word);
          return result?.isRight === isRight && (!isMended || !!result.isMended);
        }),
    ),
  isFurther(one, other) {
    // A pass that was finished on an earlier day would only give way to a new one.
    const isPast = ({ pass, date }: Sitting): boolean =>
      isOver(pass) && (date < one.date || date < other.date);
    return by((save: Sitting) => [Number(!isPast(save)), save.pass.results.length])(one, other);
  },
  inherit(kept, dropped) {
    if (PRACTICE.leadsTo(dropped, kept) && PRACTICE.isBegun(dropped)) return kept;
    const previous = [kept.previous, dropped.previous].find(
      (pass) => pass && pass.id !== kept.pass.id,
    );
    return { ...kept, previous };
  },
};

export const MATCH: Course<Match> = {
  isBegun: ({ moves }) => moves.length > 0,
  leadsTo: (earlier, later) =>
    startsWith(
      [later.teams, later.words, ...later.moves],
      [earlier.teams, earlier.words, ...earlier.moves],
    ),
  isFurther: by((match) => [Number(!positionOf(match).isOver), match.moves.length]),
};

/** `finished` holds the ids of the rounds that have a result. */
export function playthroughs(finished: ReadonlySet<string>): Course<Playthrough> {
  const playedIn = ({ laps }: Playthrough): string[] =>
    laps.flat().filter((id) => finished.has(id));
  return {
    isBegun: (save) => playedIn(save).length > 0,
    leadsTo: (earlier, later) => startsWith(later.laps.flat(), earlier.laps.flat()),
    isFurther: by((save) => [playedIn(save).length]),
  };
}

/** The first measure in which two differ decides. */
export function by<T>(measuresOf: (save: T) => number[]): (one: T, other: T) => boolean {
  return (one, other) => {
    const others = measuresOf(other);
    const leads = measuresOf(one).map((measure, place) => measure - (others[place] ?? 0));
    return (leads.find((lead) => lead !== 0) ?? 0) > 0;
  };
}

export function startsWith(all: readonly unknown[], start: readonly unknown[]): boolean {
  return JSON.stringify(all.slice(0, start.length)) === JSON.stringify(start);
}

function linesOf({ entries }: AdventureSave): (string | null)[] {
  return entries.map(([, typed]) => typed);
}

/** Each restart adds one. */
function openingsIn({ entries, paragraphs }: AdventureSave): number {
  return entries.filter(
    ([, typed, [first = 0]]) => typed === null && paragraphs[first]?.kind !== 'note',
  ).length;
}

/** A backup comes without its story, so the transcript has to tell. */
function isWon({ state, entries, paragraphs }: AdventureSave): boolean {
  if (state.ending === null) return false;
  const shown = entries.flatMap(([, , places]) => places.map((place) => paragraphs[place]));
  return shown.filter((paragraph) => paragraph?.kind === 'ending').at(-1)?.text === 'YOU WIN';
}

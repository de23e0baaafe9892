// TWoGG for teams. A match is its words and its moves: turns and scores follow from those, so
// taking a move back is leaving it out.

import { giveUp, type Refusal, type Status } from '../../guessing/game';
import { type Round, startRound } from '../../guessing/round';
import { clueOf } from '../practice/prompt';
import { type Random, sample } from '../../random';
import { fail, ok, type Result } from '../../result';
import { guess, placesOf, status } from '../../guessing/twogg/game';
import { twogg } from '../../guessing/twogg/twogg';
import { keyOf, lettersOf } from '../../words/letters';
import type { Word } from '../../words/word';
import type { Match, Move } from './match-save';

export const MIN_TEAMS = 2;
export const MAX_TEAMS = 4;
export const MAX_MATCH_WORDS = 40;
/** For finishing a word, on top of a point for each place filled. */
export const WORD_BONUS = 3;

/** What a team did with its turn. */
export interface Turn {
  readonly team: number;
  readonly move: Move;
  readonly points: number;
}

export interface Position {
  /** Which of the match's words is on the board, from 0. */
  readonly index: number;
  readonly round: Round;
  readonly status: Status;
  /** Whose turn it is, from 0. */
  readonly team: number;
  readonly scores: readonly number[];
  readonly lastTurn: Turn | null;
  /** Once it has been asked for. */
  readonly clue: string | null;
  readonly isOver: boolean;
}

/** In random order. Of a list that says how familiar its words are, those that children know. */
export function drawWords(words: readonly Word[], count: number, random: Random): Word[] {
  const known = words.filter(({ familiarity }) => familiarity === 'child');
  return sample(known.length >= count ? known : words, count, random);
}

export function positionOf(match: Match): Position {
  const scores = match.teams.map(() => 0);
  return match.moves.reduce(
    (position, move) => {
      const next = step(match, position, move);
      return next.ok ? next.value : position;
    },
    startOf(match, 0, scores),
  );
}

export function play(match: Match, move: Move): Result<Match, Refusal> {
  const next = step(match, positionOf(match), move);
  return next.ok ? ok({ ...match, moves: [...match.moves, move] }) : next;
}

export function undo(match: Match): Match {
  return { ...match, moves: match.moves.slice(0, -1) };
}

export function clueFor({ words, language }: Match, { word, definition }: Round): string | null {
  return clueOf(word, definition, language, words);
}

/** The teams with the best score. */
export function winnersOf({ scores }: Position): number[] {
  const best = Math.max(...scores);
  return scores.flatMap((score, team) => (score === best ? [team] : []));
}

/** The teams take it in turns to begin a word. */
function startOf(match: Match, index: number, scores: readonly number[]): Position {
  const { teams, language, alphabet, words } = match;
  const target = words[index];
  if (!target) throw new RangeError(`The match has no word ${index + 1}.`);
  const round = startRound(
    twogg,
    { ...target, id: String(index), kind: 'free', list: null, filter: {}, language, alphabet },
    undefined,
  );
  const team = index % teams.length;
  return {
    index,
    round,
    status: 'playing',
    team,
    scores,
    lastTurn: null,
    clue: null,
    isOver: false,
  };
}

function step(match: Match, position: Position, move: Move): Result<Position, Refusal> {
  const { index, round, scores } = position;
  if (position.isOver) return fail({ code: 'game-over' });
  if (move.kind === 'end') return ok({ ...position, isOver: true });
  if ((move.kind === 'next') === (position.status === 'playing'))
    return fail({ code: 'game-over' });

  switch (move.kind) {
    case 'letter':
    case 'word': {
      const after = (move.kind === 'letter' ? guess : guessWord)(round, move.text);
      return after.ok ? ok(afterTurn(position, move, after.value)) : after;
    }
    case 'pass':
      return ok(afterTurn(position, move, round));
    case 'clue':
      return ok({ ...position, clue: clueFor(match, round) });
    case 'reveal':
      return ok({ ...position, round: giveUp(twogg, round), status: 'lost' });
    case 'next':
      return ok(
        index + 1 < match.words.length
          ? startOf(match, index + 1, scores)
          : { ...position, isOver: true },
      );
  }
}

/** The right word fills the board. A wrong one costs the turn, and no balloon. */
function guessWord(round: Round, text: string): Result<Round, Refusal> {
  const { word, guesses, language } = round;
  const said = keyOf(text, language);
  if (!said) return fail({ code: 'no-letters' });
  if (said !== keyOf(word, language)) return ok(round);
  return ok({ ...round, guesses: [...new Set([...guesses, ...lettersOf(word, language)])] });
}

function afterTurn(position: Position, move: Move, round: Round): Position {
  const { team, scores } = position;
  const now = status(round);
  const points = blanksIn(position.round) - blanksIn(round) + (now === 'won' ? WORD_BONUS : 0);
  return {
    ...position,
    round,
    status: now,
    team: (team + 1) % scores.length,
    scores: scores.map((score, scorer) => (scorer === team ? score + points : score)),
    lastTurn: { team, move, points },
  };
}

function blanksIn(round: Round): number {
  return placesOf(round).filter(({ state }) => state === 'blank').length;
}

// What the parser would make of a line beside a lock, so that a guess never swallows a command.

import type { Clause } from '../parser/clauses';
import { namesOf } from '../parser/lexicon';
import { parseClause } from '../parser/parse';
import type { Scene } from '../parser/scene';
import { answer } from '../parser/follow-ups';
import { EVERYTHING, PRONOUNS } from '../parser/words';

export const SAYING = 'say|answer|guess|speak|whisper|shout|sing|reply|type';
export const IS_SAYING = new RegExp(`^(?:${SAYING})$`);
export const USING = ['u', 'use'];

export interface Reading {
  /** As it is spelled, it acts, looks or controls the game, or answers “Which do you mean?”. */
  readonly isCommand: boolean;
  readonly isCorrected: boolean;
  /** The parser makes nothing of it, and has nothing to ask. */
  readonly isLost: boolean;
}

export function readingOf(clauses: readonly Clause[], scene: Scene): Reading {
  const [clause] = clauses;
  if (!clause) return { isCommand: false, isCorrected: false, isLost: false };
  const { intent, readAs } = parseClause(scene, clause);
  const isAnswer =
    scene.memory.question?.choices !== undefined &&
    answer(clause.words, scene).words !== clause.words;
  const isCorrected = readAs !== undefined;
  const acts = intent.kind !== 'puzzled' && intent.kind !== 'reply';
  return {
    isCommand: isAnswer || (acts && !isCorrected),
    isCorrected,
    isLost: clauses.length === 1 && intent.kind === 'puzzled' && !intent.question,
  };
}

export function namesThing(word: string, { atHand }: Scene): boolean {
  const names = atHand.flatMap(namesOf).flat();
  return names.includes(word) || PRONOUNS.has(word) || EVERYTHING.has(word);
}

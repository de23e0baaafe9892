// Beside a shut lock, a guess is picked out before the parser sees it, since the parser would
// correct its spelling, or read `never` as a negation and `twice` as a count.

import { describeClue } from '../../phrases';
import { clueFor } from '../../guessing/wordle/clue';
import { keyOf, MAX_LETTERS } from '../../words/letters';
import { type Clause, clausesOf } from '../parser/clauses';
import { lexiconOf, namesOf } from '../parser/lexicon';
import { parseClause } from '../parser/parse';
import type { Scene } from '../parser/scene';
import { isKnown } from '../parser/typos';
import { EVERYTHING, PRONOUNS, type Words, wordsOf } from '../parser/words';
import type { ShutLock } from '../world/locks';
import type { Story } from '../world/story';

const SAYING = 'say|answer|guess|speak|whisper|shout|reply|type';
const NAMING =
  '(?:i (?:think|guess|bet|reckon|believe) )?' +
  '(?:(?:it|(?:the |my )?(?:word|answer|password|guess)) (?:is|must be|might be|could be)|its)|' +
  '(?:is|could) (?:it|the (?:word|answer|password))(?: be)?|(?:how|what) about|maybe|perhaps';
const GUESS = new RegExp(
  `^(?:(?<verb>${SAYING}|${NAMING}|u|use|try|enter) (?:the )?(?:(?:word|password) )?)?` +
    '(?<word>\\p{L}+)(?<target> (?:to|on|at|into) .+)?$',
  'u',
);
const IS_SAYING = new RegExp(`^(?:${SAYING})$`);
/** After these, any word is a guess. `how about north` is a move. */
const IS_SAID = new RegExp(`^(?:${SAYING})$|\\b(?:word|answer|password|guess)\\b`);
const LEAD_IN = new RegExp(`^(?:${SAYING}|${NAMING}|it['’]s|u|use) `, 'i');
const CHAINED_SAYING = new RegExp(`(?:,|\\band\\b)\\s*(?=(?:${SAYING})\\b)`, 'gi');

/** A line that is one guess and no more, whatever its word means elsewhere. */
export function guessInLine(line: string, lock: ShutLock, scene: Scene): string | undefined {
  // An author's word may be a phrase, or have letters that the parser doesn't keep.
  const said = [line, line.replace(LEAD_IN, '')].map((text) => keyOf(text));
  if (lock.clue !== undefined && said.includes(lock.word)) return lock.word;
  const words = wordsOf(line.replace(/[.!?\s]+$/, '').replace(/(?<=\p{L})-(?=\p{L})/gu, ''));
  const isBare = words.length === 1;
  return isBare ? undefined : guessIn(words, lock, scene);
}

/** Makes a clause of each guess in a chain, as the parser doesn't know every verb for one. */
export function withGuessesApart(line: string): string {
  return line.replace(CHAINED_SAYING, ' then ');
}

export function guessInClause(clause: Clause, lock: ShutLock, scene: Scene): string | undefined {
  const { words, isQuestion } = clause;
  if (isQuestion && words.length > 1) return undefined;
  const guess = guessIn(words, lock, scene);
  if (guess === undefined && IS_SAYING.test(words[0] ?? '')) return words.slice(1).join(' ');
  if (guess === undefined || words.length > 1 || guess === lock.word) return guess;
  // A bare word may be the answer to “Which do you mean?”.
  const { intent, readAs } = parseClause(scene, clause);
  return intent.kind === 'puzzled' || readAs ? guess : undefined;
}

function guessIn(words: Words, lock: ShutLock, scene: Scene): string | undefined {
  const { verb = '', word, target } = GUESS.exec(words.join(' '))?.groups ?? {};
  if (word === undefined || (target && !verb)) return undefined;
  if (word === lock.word || IS_SAID.test(verb)) return word;
  const isLiteral = ['u', 'use'].includes(verb) && !target;
  const isForParser = isLiteral ? namesThing(word, scene) : meansSomething(scene.story, word);
  return isForParser ? undefined : word;
}

function namesThing(word: string, { atHand }: Scene): boolean {
  const names = atHand.flatMap(namesOf).flat();
  return names.includes(word) || PRONOUNS.has(word) || EVERYTHING.has(word);
}

/** Whether the parser or the story has a use for the word, be it only as filler. */
export function meansSomething(story: Story, word: string): boolean {
  if (isKnown(word, lexiconOf(story)) || IS_SAYING.test(word)) return true;
  const clauses = clausesOf(story, word);
  return !clauses.ok || clauses.value.map(({ words }) => words.join(' ')).join() !== word;
}

/** Why a guess doesn't open the lock, if it doesn't. */
export function refusalOf(guess: string, { word, clue }: ShutLock): string | undefined {
  if (!word) return 'The lock’s word has not arrived yet. Try again in a moment.';
  if (guess === word) return undefined;
  if (!(clue === undefined ? /^\p{L}+$/u : /^[\p{L} ]+$/u).test(guess))
    return 'The lock wants one word, as in “say WORD”.';
  if (keyOf(guess) === word) return undefined;
  if (keyOf(guess).length > MAX_LETTERS) return `A word has ${MAX_LETTERS} letters at most.`;
  return `“${guess}” is not the word: ${describeClue(clueFor(word, guess))}. The numbers count letters.`;
}

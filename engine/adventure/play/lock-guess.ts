// Beside a shut lock, a guess is picked out before the parser sees it, since the parser would
// correct its spelling, or read `never` as a negation and `twice` as a count.

import { describeClue } from '../../phrases';
import { clueFor } from '../../guessing/wordle/clue';
import { lettersOf, lowerCaseOf, MAX_LETTERS } from '../../words/letters';
import { type Clause, clausesOf } from '../parser/clauses';
import { lexiconOf, namesOf } from '../parser/lexicon';
import { parseClause } from '../parser/parse';
import type { Scene } from '../parser/scene';
import { isKnown } from '../parser/typos';
import { EVERYTHING, PRONOUNS, type Words, wordsOf } from '../parser/words';
import { opensTo, type ShutLock } from '../world/locks';
import type { Story } from '../world/story';
import { asTyped } from './as-typed';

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
const USING = ['u', 'use'];
const IS_SAYING = new RegExp(`^(?:${SAYING})$`);
/** After these, any word is a guess. `how about north` is a move. */
const IS_SAID = new RegExp(`^(?:${SAYING})$|\\b(?:word|answer|password|guess)\\b`);
const LEAD_IN = new RegExp(`^(?:${SAYING}|${NAMING}|it['’]s|u|use) `, 'i');
const CHAINED_SAYING = new RegExp(`(?:,|\\band\\b)\\s*(?=(?:${SAYING})\\b)`, 'gi');

/** A line that is one guess and no more, whatever its word means elsewhere. */
export function guessInLine(line: string, lock: ShutLock, scene: Scene): string | undefined {
  // An author's word may be a phrase, or have letters that the parser doesn't keep.
  const said = [line, line.replace(LEAD_IN, '')];
  if (lock.clue !== undefined && said.some((text) => opensTo(lock, text))) return lock.word;
  const joined = line.replace(/[.!?\s]+$/, '').replace(/(?<=\p{L})-(?=\p{L})/gu, '');
  const words = wordsOf(joined);
  const [typed = []] = asTyped(joined, [words]);
  const isBare = words.length === 1;
  return isBare ? undefined : guessIn(words, typed, lock, scene);
}

/** Makes a clause of each guess in a chain, as the parser doesn't know every verb for one. */
export function withGuessesApart(line: string): string {
  return line.replace(CHAINED_SAYING, ' then ');
}

/** `typed` has the clause's words as they were typed. */
export function guessInClause(
  clause: Clause,
  typed: Words,
  lock: ShutLock,
  scene: Scene,
): string | undefined {
  const { words, isQuestion } = clause;
  if (isQuestion && words.length > 1) return undefined;
  const guess = guessIn(words, typed, lock, scene);
  if (guess === undefined) return phraseIn(words, typed, lock, scene);
  if (words.length > 1 || opensTo(lock, guess)) return guess;
  // A bare word may be the answer to “Which do you mean?”.
  const { intent, readAs } = parseClause(scene, clause);
  return intent.kind === 'puzzled' || readAs ? guess : undefined;
}

/** What follows `say`, and where the lock's own word is a phrase, any that is not for the parser. */
function phraseIn(words: Words, typed: Words, lock: ShutLock, scene: Scene): string | undefined {
  const [verb = '', ...rest] = words;
  const said = typed.slice(1).join(' ');
  if (IS_SAYING.test(verb)) return said;
  if (rest.length === 0 || !lock.written.includes(' ')) return undefined;
  if (USING.includes(verb)) return rest.some((word) => namesThing(word, scene)) ? undefined : said;
  return words.some((word) => meansSomething(scene.story, word)) ? undefined : typed.join(' ');
}

function guessIn(words: Words, typed: Words, lock: ShutLock, scene: Scene): string | undefined {
  const { verb = '', word, target } = GUESS.exec(words.join(' '))?.groups ?? {};
  if (word === undefined || (target && !verb)) return undefined;
  const guess = typed[words.lastIndexOf(word)] ?? word;
  if (opensTo(lock, guess) || IS_SAID.test(verb)) return guess;
  const isLiteral = USING.includes(verb) && !target;
  const isForParser = isLiteral ? namesThing(word, scene) : meansSomething(scene.story, word);
  return isForParser ? undefined : guess;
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
export function refusalOf(guess: string, lock: ShutLock): string | undefined {
  const { word, clue, language } = lock;
  if (!word) return 'The lock’s word has not arrived yet. Try again in a moment.';
  if (guess === word) return undefined;
  const { length } = lettersOf(guess, language);
  if (length === 0 || /\d/.test(guess) || (clue === undefined && guess.includes(' ')))
    return 'The lock wants one word, as in “say WORD”.';
  if (opensTo(lock, guess)) return undefined;
  if (length > MAX_LETTERS) return `A word has ${MAX_LETTERS} letters at most.`;
  const clues = describeClue(clueFor(word, guess, language));
  return `“${lowerCaseOf(guess, language)}” is not the word: ${clues}. The numbers count letters.`;
}

// Beside a shut lock, a guess is picked out before the parser sees it, since the parser would
// correct its spelling, or read `never` as a negation and `twice` as a count.

import { describeClue } from '../../phrases';
import { clueFor } from '../../guessing/wordle/clue';
import { lettersOf, lowerCaseOf, MAX_LETTERS } from '../../words/letters';
import { type Clause, clausesOf } from '../parser/clauses';
import { withoutTypos } from '../parser/grammar';
import { CONTROLS, LOOKS } from '../parser/interpret';
import { lexiconOf } from '../parser/lexicon';
import type { Scene } from '../parser/scene';
import { isKnown } from '../parser/typos';
import { meaningOf } from '../parser/verbs';
import {
  COMPASS,
  GRAMMAR_WORDS,
  lengthAt,
  PASSAGES,
  QUESTION_WORDS,
  table,
  type Words,
  wordsOf,
} from '../parser/words';
import { locksOf, opensTo, type ShutLock } from '../world/locks';
import type { Story } from '../world/story';
import { asTyped } from './as-typed';
import { codeIn, codeRefusalOf, withCodesApart } from './code-guess';
import { IS_SAYING, namesThing, type Reading, readingOf, SAYING, USING } from './lock-reading';

const NAMING =
  '(?:i (?:think|guess|bet|reckon|believe) )?' +
  '(?:(?:it|(?:the |my )?(?:word|answer|password|guess)) (?:is|must be|might be|could be)|its)|' +
  '(?:is|could) (?:it|the (?:word|answer|password))(?: be)?';
/** A command may follow these as well: `how about north` is a move. */
const SUGGESTING = '(?:how|what) about|maybe|perhaps|try';
const GUESS = new RegExp(
  `^(?<opening>(?<lead>(?:(?:maybe|perhaps) )?(?:${NAMING})|${SAYING}|${SUGGESTING}|u|use|enter) ` +
    '(?:(?:the )?(?:word|password) )?)?' +
    '(?<said>[\\p{L}\\p{N} ]+?)(?<target> (?:to|on|at|into) .+)?$',
  'u',
);
/** After these, anything is a guess. */
const IS_SAID = new RegExp(`^(?:${SAYING})$|\\b(?:word|answer|password|guess)\\b`);
const IS_NAMING = new RegExp(`(?:${NAMING})$`);
const LEAD_IN = new RegExp(`^(?:${SAYING}|${NAMING}|${SUGGESTING}|it['’]s|u|use) `, 'i');
const CHAINED_SAYING = new RegExp(`(?:,|\\band\\b)\\s*(?=(?:${SAYING})\\b)`, 'gi');
const ARTICLES = table('a an the some');
/** What follows one of these is its object, though no such thing is here. */
const MAIN_VERBS = [
  ...table('take drop put use look examine go back open give talk'),
  ...LOOKS,
  ...CONTROLS,
];
const MAX_NAME_WORDS = 4;

/** A line that is one guess and no more, whatever its word means elsewhere. */
export function guessInLine(line: string, lock: ShutLock, scene: Scene): string | undefined {
  const clauses = clausesOf(scene.story, line);
  const reading = readingOf(clauses.ok ? clauses.value : [], scene);
  const trimmed = line.replace(/[.!?\s]+$/, '');
  if (lock.code !== undefined) return codeIn(wordsOf(trimmed), reading, lock, scene);
  // An author's word may be a phrase, or have letters that the parser doesn't keep.
  const said = [line.replace(LEAD_IN, ''), line].filter(
    (text) => text !== line || !reading.isCommand,
  );
  if (lock.clue !== undefined && said.some((text) => opensTo(lock, text))) return lock.word;
  const joined = trimmed.replace(/(?<=\p{L})-(?=\p{L})/gu, '');
  const words = wordsOf(joined);
  const [typed = []] = asTyped(joined, [words]);
  return guessIn(words, typed, reading, lock, scene);
}

/** Makes a clause of each guess in a chain, as the parser doesn't know every verb for one. */
export function withGuessesApart(story: Story, line: string): string {
  const locks = locksOf(story);
  const apart = locks.length > 0 ? line.replace(CHAINED_SAYING, ' then ') : line;
  return locks.some(({ code }) => code !== undefined) ? withCodesApart(apart) : apart;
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
  const reading = readingOf([clause], scene);
  const guess =
    lock.code === undefined
      ? guessIn(words, typed, reading, lock, scene)
      : codeIn(words, reading, lock, scene);
  return guess ?? (IS_SAYING.test(words[0] ?? '') ? typed.slice(1).join(' ') : undefined);
}

/** The plainer the lead-in, the less it matters what the parser would make of the words. */
function guessIn(
  words: Words,
  typed: Words,
  reading: Reading,
  lock: ShutLock,
  scene: Scene,
): string | undefined {
  const { opening = '', lead = '', said, target } = GUESS.exec(words.join(' '))?.groups ?? {};
  if (said === undefined || (target && !lead) || /\b(?:then|and)\b|[.,;]/.test(target ?? ''))
    return undefined;
  const start = opening.split(' ').length - 1;
  const end = start + said.split(' ').length;
  const hasArticle = end - start > 1 && ARTICLES.includes(words[start] ?? '');
  const name = words.slice(start + Number(hasArticle), end);
  const whole = typed.slice(start, end).join(' ');
  const bare = typed.slice(end - name.length, end).join(' ');
  const right = [whole, bare].find((text) => opensTo(lock, text));
  if (right !== undefined) return lead || !reading.isCommand ? right : undefined;

  // A phrase with grammar in it may be a chain, or have filler that the parser will clear.
  const isLoose = name.length > 1 && name.some((word) => word !== 'of' && isGrammar(word));
  if (isLoose) return undefined;
  const guess = wordsOf(lock.written)[0] === words[start] ? whole : bare;
  if (IS_SAID.test(lead)) return guess;
  if (USING.includes(lead) && !target) {
    const isStoryName = name.every((word) => scene.lexicon.nouns.has(word));
    const isForParser = name.length > 1 && (reading.isCommand || isStoryName);
    return isForParser || name.some((word) => namesThing(word, scene)) ? undefined : guess;
  }
  if (reading.isCommand || name.length > MAX_NAME_WORDS || /\d/.test(said)) return undefined;
  if (IS_NAMING.test(lead)) return guess;
  const isStrange = name.every((word) => !meansSomething(scene.story, word));
  // An unknown word may be a slip for a command, but a lock never corrects spelling.
  if (isStrange && name.length === 1 && (lead || reading.isCorrected)) return guess;
  if (target || lead === 'enter') return isStrange ? guess : undefined;
  const isFree = reading.isLost || (hasArticle && !reading.isCorrected);
  return isFree && couldBeName(name, hasArticle, scene) ? guess : undefined;
}

function isGrammar(word: string): boolean {
  return GRAMMAR_WORDS.has(word) || QUESTION_WORDS.has(word);
}

/** `fire truck` could be. `take truck`, `light lamp` and `frob door` are commands that failed. */
function couldBeName(words: Words, hasArticle: boolean, scene: Scene): boolean {
  const { verbs, nouns } = scene.lexicon;
  const head = words.at(-1) ?? '';
  if (namesThing(head, scene) || isGrammar(head) || COMPASS.has(head)) return false;
  if (words.length > 1 && PASSAGES.has(head)) return false;
  if (hasArticle) return true;
  const read = withoutTypos(words, scene);
  const verb = read.slice(0, lengthAt('start', read, verbs)).join(' ');
  if (!verb) return !COMPASS.has(words[0] ?? '');
  return !MAIN_VERBS.includes(meaningOf(verb)) && !(words.length > 1 && nouns.has(head));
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
  if (lock.code !== undefined) return codeRefusalOf(guess, lock);
  const { length } = lettersOf(guess, language);
  const hasDigit = /\d/.test(guess);
  if (!hasDigit && opensTo(lock, guess)) return undefined;
  if (length === 0 || hasDigit || (clue === undefined && guess.includes(' ')))
    return 'The lock wants one word, as in “say WORD”.';
  if (length > MAX_LETTERS) return `A word has ${MAX_LETTERS} letters at most.`;
  const clues = describeClue(clueFor(word, guess, language));
  return `“${lowerCaseOf(guess, language)}” is not the word. Its letters: ${clues}.`;
}

// The page's words for the codes and values that the guessing rules give.

import type { Game, Hint, Refusal, Rules } from '@engine/guessing/game';
import type { NoHint } from '@engine/guessing/hints';
import type { Round } from '@engine/guessing/round';
import type { Reason } from '@engine/guessing/solver';
import { counted, grouped, listed } from '@engine/phrases';
import { dayNumber } from '@engine/words/daily';
import type { WordFilter } from '@engine/words/filter';
import { capitalOf, type Language } from '@engine/words/letters';

export const NO_LIST = 'This word is in no list, so the solver, words left and the review are off.';

export const NO_HINT: Record<NoHint, string> = {
  'guess-first': 'There are no more hints until you make a guess.',
  'none-left': 'There are no more hints for this word.',
};

export function describeRefusal(refusal: Refusal): string {
  switch (refusal.code) {
    case 'game-over':
      return 'This game is over.';
    case 'no-letter':
      return 'Please enter a letter.';
    case 'no-letters':
      return 'Type some letters first.';
    case 'not-a-letter':
      return 'That is not a letter.';
    case 'repeated-letter':
      return 'You already guessed that letter!';
    case 'repeated-word':
      return `You already guessed “${refusal.guess}”.`;
    case 'stray-character':
      return `“${refusal.character}” is not a letter. Use letters only.`;
    case 'too-many-letters':
      return `That has ${refusal.letters} letters. A guess can have up to ${refusal.most}.`;
    case 'not-in-dictionary':
      return `“${refusal.guess}” is not in the dictionary.`;
  }
}

export function describeHint(hint: Hint, language?: Language): string {
  switch (hint.kind) {
    case 'definition':
      return hint.masked;
    case 'letter':
      return hint.place === undefined
        ? `The word has the letter ${capitalOf(hint.letter, language)}.`
        : `Letter ${hint.place + 1} is ${capitalOf(hint.letter, language)}.`;
    case 'solver':
      return `Try “${hint.guess}”. ${describeReason(hint.reason)}`;
  }
}

function describeReason(reason: Reason): string {
  if (reason.code === 'only-word') return 'It is the only word that still fits.';
  const all = `the ${counted(reason.words, 'word')} that still fit`;
  if (reason.code === 'likely-letter') {
    if (reason.words === 1) return 'It is in the only word that still fits.';
    return `It is in ${reason.hits === reason.words ? 'every one' : grouped(reason.hits)} of ${all}.`;
  }
  const { most, mayWin } = reason;
  if (most === 1 && mayWin) return `It is one of ${all}, and if wrong, its clue tells which.`;
  if (most === 1) return `Its clue tells apart all of ${all}.`;
  const narrows = `leaves at most ${grouped(most)} of ${all}`;
  return mayWin ? `It fits every clue, and it ${narrows}.` : `Its clue ${narrows}.`;
}

/** `1 miss`, `4 guesses`. */
export function describeScore(rules: Rules, game: Game): string {
  const { unit } = rules.scoring;
  return counted(rules.score(game), unit === 'misses' ? 'miss' : 'guess', unit);
}

/** `2 under par`, `on par`, `1 over par`. */
export function describeAgainstPar(score: number, par: number): string {
  if (score === par) return 'on par';
  return `${Math.abs(score - par)} ${score < par ? 'under' : 'over'} par`;
}

/** `won with 5 guesses and 1 hint, 1 under par`. Only a win is measured against par. */
export function describeResult(rules: Rules, round: Round, par?: number): string {
  const { length: hints } = round.hints;
  const score = describeScore(rules, round) + (hints > 0 ? ` and ${counted(hints, 'hint')}` : '');
  if (rules.status(round) !== 'won') return `lost after ${score}`;
  if (par === undefined) return `won with ${score}`;
  return `won with ${score}, ${describeAgainstPar(rules.score(round), par)}`;
}

/** A finished round, for someone who may yet play the same word. */
export function shareText(rules: Rules, round: Round, link: string, par?: number): string {
  const { kind, date } = round;
  const edition = date ? ` #${dayNumber(date)}` : kind === 'free' ? '' : ` (${kind})`;
  const hasPar = par !== undefined && rules.status(round) === 'won';
  return [
    `${rules.name}${edition}: ${describeResult(rules, round, par)}`,
    rules.picture(round),
    hasPar ? pictureAgainstPar(rules.score(round), par) : '',
    link,
  ]
    .filter((line) => line !== '')
    .join('\n');
}

const MAX_OVER_SHOWN = 5;

/** A dot for each guess or miss, with a flag at par. */
function pictureAgainstPar(score: number, par: number): string {
  const within = Math.min(score, par);
  const over = score - within;
  const beyond = '🟠'.repeat(Math.min(over, MAX_OVER_SHOWN)) + (over > MAX_OVER_SHOWN ? '…' : '');
  return `${'🔵'.repeat(within)}${'⚪'.repeat(par - within)}⛳${beyond}`;
}

export function describeWidening(asked: WordFilter, used: WordFilter): string {
  const dropped = Object.entries({
    topic: asked.topic !== used.topic,
    difficulty: asked.difficulty !== used.difficulty,
    length: asked.minLength !== used.minLength || asked.maxLength !== used.maxLength,
  }).flatMap(([choice, isDropped]) => (isDropped ? choice : []));
  return `Too few words fit your choices, so this one is of any ${listed(dropped)}.`;
}

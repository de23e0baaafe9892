// A player who takes every hint that comes unasked and agrees to none, and what that gives away.

import { keyOf, lettersOf } from '../../words/letters';
import { matcherOf, type WordFilter } from '../../words/filter';
import type { Word } from '../../words/word';
import type { Advisor } from '../advisor';
import type { Hint, Rules } from '../game';
import { nextHint, solverHint, withHint } from '../hints';
import { playGuess } from '../play';
import { onList, widen } from '../pool';
import type { Round } from '../round';
import { filterOf, LEVELS, topicsOf } from '../settings';
import { spoilerIn } from '../spoilers';
import { twogg } from '../twogg/twogg';

/** Every level with every topic and with none, as the page would draw by them. Each once. */
export function poolsOf(rules: Rules, list: string, words: readonly Word[]) {
  const filters = new Map<string, WordFilter>();
  for (const topic of [undefined, ...topicsOf(words, list, {})]) {
    for (const level of LEVELS) {
      const asked = filterOf(rules, { byList: { [list]: { level, topic } } }, list);
      const filter = onList(list, widen(words, list, asked));
      filters.set(JSON.stringify(filter), filter);
    }
  }
  return [...filters.values()].map((filter) => ({ filter, pool: words.filter(matcherOf(filter)) }));
}

/** Presses Hint until nothing more comes without consent. */
export function takeFreeHints(rules: Rules, advisor: Advisor, start: Round): Round {
  let round = start;
  const declined: Hint['kind'][] = [];
  while (declined.length < 2) {
    const step = nextHint(rules, round, [], declined.at(-1));
    const move = step === 'solver' && advisor.bestMove(round);
    const hint = move ? solverHint(round, move) : step;
    if (typeof hint === 'string') break;
    if (spoilerIn(rules, round, hint)) declined.push(hint.kind);
    else round = withHint(round, hint, round);
  }
  return round;
}

/** Plays the `openings` and then the solver's moves to the end, with all free hints at each turn. */
export function leaksIn(
  rules: Rules,
  advisor: Advisor,
  words: readonly Word[],
  start: Round,
  openings: readonly string[] = [],
): string[] {
  const leaks: string[] = [];
  let round = start;
  for (let turn = 0; rules.status(round) === 'playing'; turn++) {
    const before = round;
    round = takeFreeHints(rules, advisor, before);
    const fresh = round.hints.filter((hint) => !before.hints.includes(hint));
    for (const fault of faultsOf(rules, advisor, round, fresh))
      leaks.push(`${round.kind} ${round.word} after [${round.guesses.join()}]: ${fault}`);
    const input = openings[turn] ?? advisor.bestMove(round)?.guess;
    if (input === undefined) throw new Error(`The solver has no move for ${round.word}.`);
    const played = playGuess(rules, round, input, { words });
    if (played.ok) round = played.value;
  }
  return leaks;
}

/** Reads the hints as a player would, and shares no rule with `spoilerIn`. */
function* faultsOf(rules: Rules, advisor: Advisor, round: Round, fresh: Hint[]): Generator<string> {
  const { word, language, guesses, hints } = round;
  const isWord = (text: string): boolean => keyOf(text, language) === keyOf(word, language);
  const said = hints.flatMap((hint) => {
    if (hint.kind === 'definition') return [];
    return hint.kind === 'solver' ? hint.guess : `${hint.letter}${hint.place ?? ''}`;
  });
  if (new Set(said).size < said.length) yield 'a hint repeats another';
  for (const hint of fresh) {
    if (hint.kind === 'definition') {
      if (hint.masked.split(/[^\p{L}\p{M}]+/u).some(isWord)) yield 'the meaning has the word';
      continue;
    }
    const isNamed = (letter: string, place: number): boolean =>
      rules === twogg ? [...guesses, ...said].includes(letter) : said.includes(`${letter}${place}`);
    if (lettersOf(word, language).every(isNamed)) yield 'every letter is named';
    if (hint.kind !== 'solver') continue;
    if (isWord(hint.guess)) yield 'the solver names the word';
    if (guesses.length === 0) yield 'the solver moves before a guess';
    const asked = { ...round, hints: hints.slice(0, hints.indexOf(hint)) };
    if (advisor.wordsLeft(asked) === 1) yield 'the solver plays the only word';
  }
}

import fc from 'fast-check';
import { twogg } from './twogg/twogg';
import { deduce } from './wordle/deductions/deduce';
import { shownOf } from './wordle/shown';
import { wordle } from './wordle/wordle';
import { createAdvisor } from './registry/advisors';
import { currentHints, nextHint, solverHint, withHint } from './hints';
import { playGuess } from './play';
import { helpOf } from './settings';
import { withColours } from './shown';
import { roundOf } from './testing/rounds';
import { listOf } from './testing/word-lists';

// The oracle shares no code with the engine. It keeps each thing that was on the screen as a
// question to put to a word.

const count = (letters, letter) => [...letters].filter((own) => own === letter).length;
const answerOf = {
  twogg: (word, guess) => [...word].map((letter) => letter === guess).join(),
  wordle: (word, guess) =>
    [
      [...guess].filter((letter, at) => count(guess.slice(0, at), letter) < count(word, letter)),
      [...guess].filter((letter, at) => word[at] === letter),
    ].map(({ length }) => length) + `/${Math.sign(guess.length - word.length)}`,
};

function paint(word, guess) {
  const loose = (text, other) => [...text].filter((letter, at) => other[at] !== letter);
  const colourOf = (letter, at) => {
    if (word[at] === letter) return '🟩';
    const spare = count(loose(word, guess), letter);
    return count(loose(guess.slice(0, at), word), letter) < spare ? '🟨' : '⬜';
  };
  return [...guess].map(colourOf).join('');
}

/** Plays as the page does, and yields after each step. */
function* session(rules, { words, index, kind, steps }) {
  const list = listOf(words);
  const advisor = createAdvisor(rules, list, {});
  let round = roundOf(words[index % words.length], { kind });
  let colours = false;
  const answers = [];
  const named = [];
  const see = (seen, ask) => {
    const shown = ask(round.word);
    seen.push((word) => ask(word) === shown);
  };
  const fitsNamed = (word) => named.every((fits) => fits(word));
  const fits = (word) => fitsNamed(word) && answers.every((fits) => fits(word));
  if (rules === twogg) see(answers, (word) => word.length);

  for (const step of steps) {
    const before = { round, left: words.filter(fits) };
    if (step === 'COLOURS') colours = !colours;
    else if (step === 'HINT') {
      const placed = rules === wordle ? deduce(shownOf(round), { maxLength: 5 }).placed : [];
      const next = nextHint(rules, round, placed);
      const hint = next === 'solver' ? solverHint(round, advisor.bestMove(round)) : next;
      if (typeof hint === 'string') continue;
      round = withHint(round, hint, round);
      const { kind, letter, place } = hint;
      if (kind === 'letter') {
        named.push((word) => (rules === twogg ? word.includes(letter) : word[place] === letter));
      }
    } else {
      const played = playGuess(rules, round, step, { words: list });
      if (!played.ok) continue;
      round = played.value;
      const guess = round.guesses.at(-1);
      see(answers, (word) => answerOf[rules.id](word, guess));
    }
    if (rules === wordle && helpOf({ colours }, kind).colours) {
      round = withColours(round);
      for (const guess of round.guesses) see(named, (word) => paint(word, guess));
    }
    yield { advisor, round, before, left: words.filter(fits), fits, fitsNamed };
    if (rules.status(round) !== 'playing') return;
  }
}

const run = (minLength) =>
  fc.string({ unit: fc.constantFrom(...'abcde'), minLength, maxLength: 5 });
const sessions = fc.record({
  words: fc.uniqueArray(run(2), { minLength: 1, maxLength: 150, size: 'max' }),
  index: fc.nat(),
  kind: fc.constantFrom('free', 'free', 'free', 'evil'),
  steps: fc.array(fc.oneof(run(1), fc.constantFrom('HINT', 'HINT', 'COLOURS')), { maxLength: 12 }),
});
const check = (test, numRuns = 150) =>
  fc.assert(fc.property(sessions, test), { numRuns, seed: 2026 });

describe.each([twogg, wordle])('in any session of $name', (rules) => {
  test('no hint, count or suggestion contradicts anything that was shown', () => {
    check((plan) => {
      for (const { advisor, round, left, fitsNamed } of session(rules, plan)) {
        expect(left).toContain(round.word);
        expect(advisor.wordsLeft(round)).toBe(left.length);
        if (rules.status(round) !== 'playing') return;
        const onScreen = currentHints(round).filter(({ kind }) => kind === 'solver');
        for (const { guess, reason } of [advisor.bestMove(round), ...onScreen]) {
          expect(round.guesses).not.toContain(guess);
          expect(reason.words ?? 1).toBe(left.length);
          if (rules === twogg) {
            expect(reason.hits).toBe(left.filter((word) => word.includes(guess)).length);
            const isSafe = round.hints.some(
              ({ letter }) => letter && !round.guesses.includes(letter),
            );
            expect(reason.hits).toBeGreaterThanOrEqual(isSafe ? left.length : 1);
          } else {
            const clues = left.map((word) => answerOf.wordle(word, guess));
            expect(fitsNamed(guess)).toBe(true);
            expect(reason.mayWin ?? true).toBe(left.includes(guess));
            expect(reason.most ?? 1).toBe(Math.max(...clues.map((clue) => count(clues, clue))));
          }
        }
      }
    });
  });

  test('the review judges each move by what was shown when it was made', () => {
    check((plan) => {
      const states = [...session(rules, plan)];
      fc.pre(states.length > 0);
      const { advisor, round } = states.at(-1);
      const moves = states.filter((now) => now.round.guesses !== now.before.round.guesses);
      expect(advisor.review(round).moves).toMatchObject(
        moves.map(({ before, left }) => ({
          best: advisor.bestMove(before.round).guess,
          wordsBefore: before.left.length,
          wordsAfter: left.length,
        })),
      );
    });
  });

  test('letter hints have a guess between them, and give at most half of the word', () => {
    check((plan) => {
      for (const { round } of session(rules, plan)) {
        const given = round.hints.filter(({ kind }) => kind === 'letter');
        const places = given.map(({ letter }) => (rules === twogg ? count(round.word, letter) : 1));
        expect(new Set(given.map(({ turn }) => turn)).size).toBe(given.length);
        expect(places.reduce((a, b) => a + b, 0)).toBeLessThanOrEqual(round.word.length / 2);
      }
    });
  });
});

test('the assist finds exactly what holds for every run of letters that fits', () => {
  // `z` stands for the letters that are never guessed.
  const runs = (length) =>
    length === 0 ? [''] : runs(length - 1).flatMap((run) => [...'abcdez'].map((end) => run + end));
  const all = [2, 3, 4, 5].flatMap(runs);
  check((plan) => {
    const last = [...session(wordle, plan)].at(-1);
    fc.pre(last !== undefined);
    const left = all.filter(last.fits);
    const found = deduce(shownOf(last.round), { maxLength: 5 });
    const isIn = (letter) => (word) => word.includes(letter);
    expect({ ...found, absent: found.absent.filter((letter) => letter <= 'e') }).toEqual({
      minLength: left[0].length,
      maxLength: left.at(-1).length,
      present: [...'abcde'].filter((letter) => left.every(isIn(letter))),
      absent: [...'abcde'].filter((letter) => !left.some(isIn(letter))),
      placed: [...left[0]].map((letter, at) =>
        left.every((word) => word[at] === letter) ? letter : null,
      ),
    });
  }, 40);
});

import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { randomItem, sample, seededRandom } from '../random';
import { BANKS, parseBank } from '../words/bank';
import { meaningOf, parseDictionary } from '../words/dictionary';
import { nextHint, solverHint, withHint } from './hints';
import { createAdvisor } from './registry/advisors';
import { withColours } from './shown';
import { spoilerIn } from './spoilers';
import { leaksIn, poolsOf } from './testing/hint-runs';
import { roundOf } from './testing/rounds';
import { awkwardList, letterRun, listOf } from './testing/word-lists';
import { twogg } from './twogg/twogg';
import { wordle } from './wordle/wordle';

const KINDS = ['free', 'evil'] as const;
/** So that the solver is quick. e2e/thorough/spoilers.spec.ts gives it the whole lists. */
const MOST_WORDS = 30;

describe.each(BANKS)('in $name', ({ id, list, language }) => {
  const read = (file: string) => readFileSync(`wordlists/${id}/${file}`, 'utf8');
  const files = readdirSync(`wordlists/${id}/definitions`);
  const dictionary = parseDictionary(files.map((file) => read(`definitions/${file}`)).join(''));
  const bank = parseBank(read('answers.tsv'), language).value;

  test.each([twogg, wordle])(
    'no hints name a $name word unasked, at any topic or level',
    (rules) => {
      const random = seededRandom(id);
      const pools = poolsOf(rules, list, bank);
      const leaks = pools.flatMap(({ filter, pool }) => {
        const words = sample(pool, MOST_WORDS, random);
        const advisor = createAdvisor(rules, words, filter, language);
        return KINDS.flatMap((kind) => {
          const { word } = randomItem(words, random);
          const setup = {
            kind,
            list,
            language,
            filter,
            definition: meaningOf(word, dictionary)?.definition,
          };
          return leaksIn(rules, advisor, words, roundOf(word, setup));
        });
      });
      expect(pools.length).toBeGreaterThan(20);
      expect(leaks).toEqual([]);
    },
  );
});

test.each([twogg, wordle])('no hints name a $name word unasked, on any short list', (rules) => {
  const [kinds, openings] = [fc.constantFrom(...KINDS), fc.array(letterRun, { maxLength: 4 })];
  fc.assert(
    fc.property(awkwardList, fc.nat(), kinds, openings, (list, index, kind, inputs) => {
      const [words, word] = [listOf(list), list[index % list.length]];
      const round = roundOf(word, { kind, list: 'own/a', definition: `Much like ${word}` });
      expect(leaksIn(rules, createAdvisor(rules, words, {}), words, round, inputs)).toEqual([]);
    }),
  );
});

describe('what is asked', () => {
  const advised = (rules, list, round) =>
    solverHint(round, createAdvisor(rules, listOf(list), {}).bestMove(round));

  test('is the same among a few words, whichever of them is the word', () => {
    const list = ['cat', 'car', 'cap'];
    for (const word of list) {
      for (const [rules, guesses] of [
        [twogg, ['c', 'a']],
        [wordle, ['caz']],
      ]) {
        const round = roundOf(word, { guesses });
        expect(spoilerIn(rules, round, advised(rules, list, round))).toBe('maybe-word');
      }
    }
  });

  test('among many words is only about the move that wins', () => {
    const round = roundOf('choir', { guesses: ['z'] });
    const reason = { code: 'narrows', words: 40, most: 6, mayWin: true };
    const spoilerOf = (guess) => spoilerIn(wordle, round, solverHint(round, { guess, reason }));
    expect(['chair', 'choir'].map(spoilerOf)).toEqual([undefined, 'maybe-word']);
  });

  test('is asked once for all the letters of TWoGG’s only word', () => {
    const round = roundOf('otter', { guesses: ['t'] });
    const hint = advised(twogg, ['otter'], round);
    expect(spoilerIn(twogg, round, hint)).toBe('only-word');
    const later = { ...withHint(round, hint, round), guesses: ['t', hint.guess] };
    expect(spoilerIn(twogg, later, advised(twogg, ['otter'], later))).toBeUndefined();
  });

  test.each([
    [twogg, roundOf('choir', { guesses: [...'chir'], list: null })],
    [wordle, withColours(roundOf('choir', { guesses: ['chair'], list: null }))],
  ])('covers the last letter, also of a word in no list (case %#)', (rules, round) => {
    expect(spoilerIn(rules, round, nextHint(rules, round))).toBe('maybe-word');
  });
});

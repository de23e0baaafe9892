// The engine alone, with the solvers on the whole built-in lists, which is too slow for Jest.

import { createAdvisor } from '@engine/guessing/registry/advisors';
import { GUESSING_GAMES } from '@engine/guessing/registry/games';
import { leaksIn, poolsOf, takeFreeHints } from '@engine/guessing/testing/hint-runs';
import { roundOf } from '@engine/guessing/testing/rounds';
import { sample, seededRandom } from '@engine/random';
import { BANKS } from '@engine/words/bank';
import { expect, test } from '@playwright/test';
import { readBuiltInList } from '../../apps/cli/content/banks';

const WORDS_PER_POOL = 2;

for (const bank of BANKS) {
  const { list, language } = bank;
  for (const rules of Object.values(GUESSING_GAMES)) {
    test(`in ${bank.name}, no hints name a word of ${rules.name} unasked`, () => {
      test.slow();
      const { words } = readBuiltInList('.', bank);
      const random = seededRandom(list);
      const leaks = poolsOf(rules, list, words).flatMap(({ filter, pool }) => {
        const advisor = createAdvisor(rules, words, filter, language);
        return sample(pool, WORDS_PER_POOL, random).flatMap(({ word, definition }) =>
          (['free', 'evil'] as const).flatMap((kind) => {
            const round = roundOf(word, { kind, list, language, filter, definition });
            return leaksIn(rules, advisor, pool, round);
          }),
        );
      });
      expect(leaks).toEqual([]);
    });

    test(`before a guess, each ${bank.name} word of ${rules.name} has only harmless hints`, () => {
      const { words } = readBuiltInList('.', bank);
      const advisor = createAdvisor(rules, words, {}, language);
      const named = words.filter(({ word, definition }) =>
        takeFreeHints(rules, advisor, roundOf(word, { list, language, definition })).hints.some(
          (hint) =>
            hint.kind === 'solver' ||
            (hint.kind === 'definition' &&
              hint.masked
                .toLowerCase()
                .split(/\P{L}+/u)
                .includes(word)),
        ),
      );
      expect(named).toEqual([]);
    });
  }
}

import fc from 'fast-check';
import { seededRandom } from '../random';
import { unseal } from '../storage/format';
import { deal, DEALT_SAVE } from './deal';
import { gradeByEstimate } from './difficulty';
import dealtV1 from './fixtures/dealt-v1.json';

const listOf = (words: string[]) =>
  gradeByEstimate(words.map((word) => ({ word, definition: null })));

test('each pass deals every word once, and no word comes twice running', () => {
  const lists = fc.uniqueArray(fc.stringMatching(/^[a-z]{2,5}$/), { minLength: 2, maxLength: 12 });
  fc.assert(
    fc.property(lists, fc.string(), (words, seed) => {
      const random = seededRandom(seed);
      let dealt: readonly string[] = [];
      const drawn = Array.from({ length: words.length * 3 }, () => {
        const next = deal(listOf(words), {}, dealt, random, words[0])!;
        dealt = next.dealt;
        return next.word.word;
      });
      expect(drawn.filter((word, turn) => word === drawn[turn - 1])).toEqual([]);
      while (drawn.length > 0)
        expect(drawn.splice(0, words.length).sort()).toEqual([...words].sort());
    }),
  );
});

test('words that left the list are forgotten', () => {
  expect(deal(listOf(['otter', 'vole']), {}, ['gone', 'vole'], () => 0)?.dealt).toEqual([
    'vole',
    'otter',
  ]);
});

test('a filter that nothing matches deals nothing', () => {
  expect(deal(listOf(['otter']), { minLength: 9 }, [], () => 0)).toBeUndefined();
});

test('a version 1 save opens', () => {
  expect(unseal(DEALT_SAVE, dealtV1)).toEqual({ ok: true, value: ['otter', 'ice cream'] });
});

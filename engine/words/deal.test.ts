import fc from 'fast-check';
import { seededRandom } from '../random';
import { readVersioned } from '../formats/format';
import { DEALT_SAVE, pickUndealt, withDealt } from './deal';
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
        const { word } = pickUndealt(listOf(words), {}, dealt, random)!;
        dealt = withDealt(listOf(words), {}, dealt, word);
        return word;
      });
      expect(drawn.filter((word, turn) => word === drawn[turn - 1])).toEqual([]);
      while (drawn.length > 0)
        expect(drawn.splice(0, words.length).sort()).toEqual([...words].sort());
    }),
  );
});

test('words that left the list are forgotten', () => {
  expect(withDealt(listOf(['otter', 'vole']), {}, ['gone', 'vole'], 'otter')).toEqual([
    'vole',
    'otter',
  ]);
});

test('a filter that nothing matches deals nothing', () => {
  expect(pickUndealt(listOf(['otter']), { minLength: 9 }, [], () => 0)).toBeUndefined();
});

test('a version 1 save opens', () => {
  expect(readVersioned(DEALT_SAVE, dealtV1)).toEqual({ ok: true, value: ['otter', 'ice cream'] });
});

import { parseDictionary } from '../words/dictionary';
import { dictionaryOf, meaningsOf } from './guess-meanings';

const dictionary = parseDictionary(
  ['cote', 'côte', 'côté', 'œuf', 'well', "we'll"].map((word) => `${word}\tA word\n`).join(''),
);

test.each([
  ['cote', ['cote', 'côte', 'côté']],
  ['côte', ['côte']],
  ['oeuf', ['œuf']],
  ['well', ['well']],
  ['zzz', []],
])('the guess %s may be %j', (guess, words) => {
  expect(meaningsOf(guess, dictionary, 'fr').map(({ written }) => written)).toEqual(words);
});

test('a list defines only what its maker did, and the later entry counts', () => {
  const own = dictionaryOf([
    { word: 'mice', definition: 'Old' },
    { word: 'mice', definition: 'Lent', isBorrowed: true },
    { word: 'bat', definition: null },
    { word: 'new york', written: 'New York', definition: 'A city' },
  ]);
  expect([...own.keys()]).toEqual(['new york']);
  expect(meaningsOf('newyork', own, null)).toMatchObject([{ written: 'New York' }]);
});

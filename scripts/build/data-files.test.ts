import { STORY } from '@server/testing/content';
import { dataFiles } from './data-files';

test('definitions are kept apart from the words, by first letter', () => {
  const jazz = { word: 'jazz', length: 4, difficulty: 'hard', definition: 'music' } as const;
  expect(Object.fromEntries(dataFiles([jazz], 'aa\n', [STORY]))).toMatchObject({
    'data/english.tsv': 'jazz\thard\n',
    'data/guesses.txt': 'aa\n',
    'data/definitions/j.json': '{"jazz":"music"}',
    'data/definitions/x.json': '{}',
    'data/adventures/cave.json': JSON.stringify(STORY),
  });
});

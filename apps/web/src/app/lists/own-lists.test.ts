import { TestBed } from '@angular/core/testing';
import { provideRouter, Router } from '@angular/router';
import { save, saved, settle, startSite } from '../../../testing/site';
import { OwnLists } from './own-lists';

const wordsOf = (word: string) => [
  { word, length: word.length, difficulty: 'easy' as const, definition: null },
];
const settings = () => [saved('twogg.settings'), saved('wordle.settings')];
let lists: OwnLists;

beforeEach(() => {
  startSite({}, [provideRouter([{ path: 'wordle', children: [] }])]);
  lists = TestBed.inject(OwnLists);
});

test('the same list is added once, and another of its name gets a number', () => {
  const [first, again] = ['otter', 'otter', 'café'].map((word) => lists.add('Week', wordsOf(word)));
  expect(again).toEqual(first);
  expect(saved('lists')).toMatchObject([{ name: 'Week' }, { name: 'Week 2' }]);
});

test('an edit keeps the list’s place, or brings it back if another tab deleted it', () => {
  const { id } = lists.add('One', wordsOf('otter'));
  lists.add('Two', wordsOf('café'));
  lists.edit(id, 'First', wordsOf('jazz'));
  expect(lists.all()).toMatchObject([{ id, name: 'First' }, { name: 'Two' }]);
  save('lists', []);
  lists.edit(id, 'Back', wordsOf('jazz'));
  expect(saved('lists')).toEqual([{ id, name: 'Back', words: [['jazz', 'easy', null]] }]);
});

test('playing chooses the list for both games, and deleting undoes only that choice', async () => {
  save('twogg.settings', { evil: true });
  const { id } = lists.add('Week', wordsOf('otter'));
  lists.play(id, 'wordle');
  await settle();
  expect(TestBed.inject(Router).url).toBe('/wordle');
  expect(settings()).toEqual([{ evil: true, list: id }, { list: id }]);
  save('wordle.settings', { list: 'english' });
  lists.delete(id);
  expect(lists.all()).toEqual([]);
  expect(settings()).toEqual([{ evil: true }, { list: 'english' }]);
});

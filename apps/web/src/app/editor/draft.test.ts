import { TestBed } from '@angular/core/testing';
import { limitStorage, save, saved, settle, startSite } from '../../../testing/site';
import { Draft } from './draft';

const texts = () => saved('adventure.stories')?.map(({ yaml }) => yaml);

function start() {
  startSite({}, [Draft]);
  const draft = TestBed.inject(Draft);
  draft.start('title: A');
  return draft;
}

test('a starter is stored once it is edited, and said to be only then', async () => {
  const draft = start();
  await settle(1000);
  expect([draft.status(), texts()]).toEqual(['new', undefined]);
  draft.edit('title: B');
  expect(draft.status()).toBe('saving');
  await settle(1000);
  expect([draft.status(), saved('adventure.stories')[0].title]).toEqual(['saved', 'B']);
});

test('leaving the page stores the last keys', () => {
  start().edit('title: B');
  dispatchEvent(new Event('pagehide'));
  expect(texts()).toEqual(['title: B']);
});

test('another tab’s edit is taken over, and two at once are both kept', async () => {
  const draft = start();
  draft.edit('one');
  await settle(1000);
  const elsewhere = (yaml: string) => {
    save('adventure.stories', [{ ...saved('adventure.stories')[0], yaml }]);
    dispatchEvent(new Event('storage'));
    return settle();
  };
  await elsewhere('two');
  expect(draft.text()).toBe('two');
  draft.edit('mine');
  await elsewhere('theirs');
  await settle(1000);
  expect([draft.text(), texts()]).toEqual(['mine', ['theirs', 'mine']]);
});

test('with no room it says so, and keeps the text', async () => {
  const draft = start();
  limitStorage(0);
  draft.edit('title: B');
  await settle(1000);
  expect([draft.status(), draft.text(), draft.save()]).toEqual(['refused', 'title: B', false]);
});

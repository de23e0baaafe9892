import ownStoriesV1 from '../adventure/fixtures/own-stories-1.json';
import ownStoriesV2 from '../adventure/fixtures/own-stories-2.json';
import { isEditable, OWN_STORIES_SAVE } from '../adventure/story-file/own-stories';
import { readVersioned } from '../formats/format';
import { importBackup } from './import';
import { KINDS } from './kinds';
import { receiveStory } from './stories';

const WRITTEN = { id: 'own/a', title: 'T', summary: '', yaml: 'word: otter' };
const RECEIVED = { ...WRITTEN, id: 'own/b', isPlayOnly: true, receivedAt: 5 };
const FREED = { ...RECEIVED, isPlayOnly: false };
const deviceWith = (stories) => new Map([[KINDS.stories.name, stories]]);

test.each([
  [1, ownStoriesV1, [true]],
  [2, ownStoriesV2, [true, false]],
])('stories of version %i open whole', (_, stored, editable) => {
  const stories = readVersioned(OWN_STORIES_SAVE, stored).value;
  expect([stories, stories.map(isEditable)]).toEqual([stored.data, editable]);
});

describe.each([
  ['a story for playing stays so', [], RECEIVED, [RECEIVED]],
  ['a second copy changes nothing', [RECEIVED], { ...RECEIVED, receivedAt: 9 }, [RECEIVED]],
  ['the author’s own stays editable', [WRITTEN], RECEIVED, [WRITTEN]],
  ['a copy that may be edited frees the one here', [RECEIVED], WRITTEN, [FREED]],
  [
    'another text frees nothing',
    [RECEIVED],
    { ...WRITTEN, yaml: '' },
    [RECEIVED, { ...WRITTEN, yaml: '' }],
  ],
])('%s', (_, here, story, kept) => {
  test('by link', () => {
    const { id, changes } = receiveStory(deviceWith(here), story);
    expect([id, changes.get(KINDS.stories.name) ?? here]).toEqual([kept.at(-1).id, kept]);
  });

  test('by backup', () => {
    const { changes } = importBackup(deviceWith(here), deviceWith([story]), 0);
    expect(changes.get(KINDS.stories.name)).toEqual(kept);
  });
});

test('a later backup frees a story that an earlier one brought', () => {
  const here = importBackup(new Map(), deviceWith([RECEIVED]), 0).changes;
  expect(importBackup(here, deviceWith([FREED]), 0).changes.get(KINDS.stories.name)).toEqual([
    FREED,
  ]);
});

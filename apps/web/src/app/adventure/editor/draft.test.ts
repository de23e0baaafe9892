import { TestBed } from '@angular/core/testing';
import { Router } from '@angular/router';
import { BAKERY } from '@engine/adventure/editor/bakery';
import { EMPTY_ROOM } from '@engine/adventure/editor/starters';
import { Subject } from 'rxjs';
import { answer, press, question, textOf, visit } from '../../../../testing/pages';
import { limitStorage, notices, save, saved, settle, startSite } from '../../../../testing/site';
import { StoryFiles } from '../stories/story-files';
import { SiteDownload } from '../../export/site-download';
import { Problem } from '../../ui/problem';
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

test('a story that another tab removed is not said to be saved, and comes back only if edited', async () => {
  const draft = start();
  draft.edit('one');
  await settle(1000);
  save('adventure.stories', []);
  dispatchEvent(new Event('storage'));
  dispatchEvent(new Event('pagehide'));
  expect([draft.status(), texts()]).toEqual(['removed', []]);
  draft.edit('two');
  await settle(1000);
  expect([draft.status(), texts()]).toEqual(['saved', ['two']]);
});

describe('the page', () => {
  async function edit(route: string) {
    const draft = (await visit(route)).get(Draft);
    await settle(300);
    return draft;
  }

  beforeEach(() => {
    // jsdom lays nothing out, and CodeMirror measures its text.
    Range.prototype.getClientRects = () => [] as unknown as DOMRectList;
    save('adventure.stories', [
      { id: 'own/a', title: 'A', summary: '', yaml: 'title: A' },
      { id: 'own/b', title: 'B', summary: '', yaml: EMPTY_ROOM },
    ]);
  });

  test('asks before an unsaved story is left', async () => {
    const draft = await edit('editor');
    const unload = () => dispatchEvent(new Event('beforeunload', { cancelable: true }));
    expect(unload()).toBe(true);
    limitStorage(0);
    draft.edit(EMPTY_ROOM + EMPTY_ROOM);
    expect(unload()).toBe(false);
    void TestBed.inject(Router).navigateByUrl('/');
    await settle();
    expect(question()).toBe('Leave this story unsaved?');
    await answer('Cancel');
    expect(textOf('.alert')).toContain('Not saved');
    expect(location.hash).toBe('#/editor/own%2Fb');
  });

  test('keeps its address and its map to the open story, and can remove it', async () => {
    await edit('editor/own%2Fgone');
    expect(textOf('.alert')).toContain('not in this browser');
    await press('Open');
    await press('A');
    await settle(300);
    expect([location.hash, textOf('.alert')]).toEqual(['#/editor/own%2Fa', '']);
    expect(textOf('[role=status]')).toBe('It has faults.');
    await press('Open');
    await press('Remove', '.own:last-child');
    await answer('Remove it');
    expect([location.hash, texts()]).toEqual(['#/editor/own%2Fb', [EMPTY_ROOM]]);
  });

  test('goes on packing a site after Share is closed, and says so', async () => {
    await edit('editor');
    const files = new Subject<never>();
    jest.spyOn(TestBed.inject(SiteDownload), 'builtSite').mockReturnValue(files);
    await press('Share');
    await press('Download it as a site');
    document.querySelector<HTMLDialogElement>('dialog[open]')!.close();
    await settle();
    expect(notices()).toEqual([expect.stringContaining('still being packed')]);
    files.error(new Error('offline'));
    expect(notices()).toEqual([expect.stringContaining('could not be fetched')]);
  });

  test('saves a starter when it is shared, and only once', async () => {
    await edit('editor');
    for (let times = 0; times < 2; times++) {
      await press('Open');
      await press('The manual’s story');
      await press('Share');
      document.querySelector<HTMLDialogElement>('dialog[open]')!.close();
      expect(texts()).toEqual(['title: A', EMPTY_ROOM, BAKERY]);
      expect(textOf('.check')).toContain('Saved');
    }
  });

  test('says in Share that there is no room for a starter', async () => {
    await edit('editor');
    await press('Open');
    await press('The manual’s story');
    limitStorage(0);
    await press('Share');
    expect(textOf('dialog[open]')).toContain('not saved here');
  });

  describe('with a story that is only for playing', () => {
    const yaml = EMPTY_ROOM.replace('My story', 'Secret');
    beforeEach(() =>
      save('adventure.stories', [
        { id: 'own/c', title: 'Secret', summary: '', yaml, isPlayOnly: true },
      ]),
    );

    test.each([
      ['editor', ''],
      ['editor/own%2Fc', 'That story was shared only for playing. This is another one.'],
    ])('neither opens nor lists it at %s', async (route, alert) => {
      const draft = await edit(route);
      await press('Open');
      expect([draft.text(), textOf('.alert'), textOf('.own')]).toEqual([BAKERY, alert, '']);
    });

    test('is not offered, even if the story has faults', async () => {
      jest
        .spyOn(StoryFiles.prototype, 'compile')
        .mockRejectedValue(new Problem('Line 1: A fault.'));
      await visit('adventure/own%2Fc');
      expect(textOf('main')).toContain('A fault.');
      expect(textOf('main')).not.toContain('Edit');
    });
  });

  test('counts the states of a long proof, apart from what a screen reader is told', async () => {
    const prove = jest.spyOn(StoryFiles.prototype, 'prove').mockReturnValue(new Promise(jest.fn()));
    const draft = await edit('editor');
    prove.mock.calls[0]![2](900);
    await settle();
    expect([textOf('.progress'), textOf('[role=status]')]).toEqual([
      'Tried 900 states…',
      'Checking…',
    ]);
    expect(document.querySelector('.progress')!.closest('[aria-live], [role=status]')).toBeNull();
    draft.edit(`${EMPTY_ROOM}\n`);
    await settle();
    await settle(300);
    expect([prove.mock.calls.length, textOf('.progress')]).toEqual([2, '']);
  });

  test('is offered when a story with faults is played', async () => {
    jest.spyOn(StoryFiles.prototype, 'compile').mockRejectedValue(new Problem('Line 1: A fault.'));
    await visit('adventure/own%2Fa');
    expect(textOf('main a[href$="#/editor/own%2Fa"]')).toBe('Edit this story');
  });
});

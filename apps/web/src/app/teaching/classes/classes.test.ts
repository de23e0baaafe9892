import { TestBed } from '@angular/core/testing';
import { editPupil } from '@engine/teaching/classes/register';
import type { TaughtClass } from '@engine/teaching/classes/saves';
import { removePupil } from '@engine/teaching/classes/sheets';
import {
  collected,
  NOW,
  pupilNamed,
  resultCode,
  smallClass,
  valueOf,
  withList,
} from '@engine/teaching/classes/testing/classes';
import { toBundles } from '@engine/teaching/results/bundle';
import {
  chooseName,
  doTheWork,
  go,
  joinRoute,
  linkShown,
  ONE_WORD,
  THIS_WEEK,
} from '../../../../testing/classes';
import { choose, fill, storeList } from '../../../../testing/lists';
import { answer, press, question, textOf, visit } from '../../../../testing/pages';
import { limitStorage, notices, save, saved, saveLists, settle } from '../../../../testing/site';
import { OwnLists } from '../../lists/own-lists';

const CLASS = withList(smallClass(), ONE_WORD, THIS_WEEK);
const NO_ROOM = 'Nothing was changed: this browser’s storage is full or blocked.';
const stored = (): TaughtClass => saved('class.taught.otters');
const linkBy = (name: string) =>
  `#/class/results/${toBundles([resultCode(CLASS, name, '+', THIS_WEEK)], 500)[0]!.code}`;
const rowOf = (group: string) => `[aria-label="${group}"]`;

async function teach() {
  saveLists(ONE_WORD);
  save('class.taught.otters', CLASS);
  await visit('class');
}

describe('a teacher', () => {
  test('keeps what they typed if the class is refused, and makes one class by two presses', async () => {
    await visit('class');
    await fill('Class name', 'Otters');
    await fill('Pupils', 'Sam\nsam');
    await press('Make the class');
    expect(textOf('[role=alert]')).toContain('Two pupils would be called “sam”.');
    await fill('Pupils', 'Sam\nAna');
    const full = limitStorage(0);
    await press('Make the class');
    expect([notices(), textOf('[aria-label="Pupils read"] .name')]).toEqual([[NO_ROOM], 'Sam Ana']);
    full.mockRestore();
    const submit = document.querySelector<HTMLElement>('[type=submit]')!;
    submit.click();
    submit.click();
    await settle();
    expect(Object.keys(localStorage).filter((key) => key.includes('taught'))).toHaveLength(1);
    expect([notices(), textOf('.title h2')]).toEqual([[], 'Otters']);
  });

  test('loses neither result when two tabs collect, and none when there is no room', async () => {
    await teach();
    const before = stored();
    await fill('Paste hand-ins', linkBy('Ana'));
    const full = limitStorage(0);
    await press('Add hand-ins');
    expect(textOf('app-collect-results .problem')).toContain('That was not added');
    expect(stored()).toEqual(before);
    full.mockRestore();
    save('class.taught.otters', collected(CLASS, linkBy('Ben').split('/').at(-1)!).taught);
    await press('Add hand-ins');
    expect(textOf('.owing')).toBe('Not done this week: Zoë');
  });

  test('is offered a list that was edited, and keeps one that was deleted', async () => {
    await teach();
    storeList({ ...ONE_WORD, rows: [['otters', 'River animals']] });
    await settle();
    const rows = () => stored().assignments.find(({ week }) => week === THIS_WEEK)?.list?.rows;
    expect(rows()).toEqual(ONE_WORD.rows);
    await press('Use the edited list');
    TestBed.inject(OwnLists).delete(ONE_WORD.id);
    await settle();
    expect(rows()).toEqual([['otters', 'River animals']]);
    expect(textOf(`${rowOf('Whole class')} .line > p`)).toContain(
      'Whole class One word Type each answer.',
    );
  });

  test('sets a group’s list in two presses, and then its task', async () => {
    await teach();
    await press('Choose a list', rowOf('Red'));
    document.querySelector<HTMLElement>('dialog[open] app-list-button button')!.click();
    await settle();
    await press('Change', rowOf('Red'));
    await choose('How they answer', 'Choose among four');
    expect(textOf(`${rowOf('Red')} .line > p`)).toContain(
      'Red One word Choose each answer among four.',
    );
  });

  test('sets a ready-made week in its dialog, and then the rest of its level', async () => {
    await teach();
    await press('Choose a list', rowOf('Red'));
    await choose('Ready-made lists', 'Dolch pre-primer');
    document.querySelectorAll<HTMLElement>('dialog[open] app-list-button button')[1]!.click();
    await settle();
    await press('Set the next 2 lists for the weeks after');
    expect(stored().assignments.flatMap(({ group, list }) => (group ? list?.name : []))).toEqual(
      [2, 3, 4].map((week) => `Dolch pre-primer, week ${week}`),
    );
  });

  test('who has only the class’s copy of a list can take it, to edit it', async () => {
    save('class.taught.otters', CLASS);
    await visit('class');
    await press('Change');
    await press('Add it to your lists, to edit it');
    expect(saved('lists')).toMatchObject([ONE_WORD]);
  });

  test('takes the results that pupils made at the same computer', async () => {
    await teach();
    await go(joinRoute(CLASS));
    await chooseName('Ana');
    await doTheWork();
    await go('/class');
    await press('Add those made on this device');
    expect(textOf('.owing')).toBe('Not done this week: Ben, Zoë');
    expect(textOf('app-paste-box button')).toBe('Add hand-ins');
  });

  test('is asked before a class goes, with its results', async () => {
    await teach();
    await press('Rename or remove');
    await press('Remove the class');
    expect(question()).toBe('Remove “Otters”?');
    await answer('Remove the class');
    expect([stored(), textOf('app-new-class h2')]).toEqual([undefined, 'Make a class']);
  });

  test('gives a local site the address that others reach, and stays where the class is', async () => {
    await teach();
    await fill('The address that others open', '127.0.0.1:3000');
    await press('Use this address');
    expect(textOf('app-local-link-warning [role=alert]')).toContain('Others can’t open that.');
    await fill('The address that others open', '192.168.1.20:3000');
    await press('Use this address');
    await visit('class');
    expect(linkShown()).toMatch(/^http:\/\/192\.168\.1\.20:3000\/#\/class\/join\/1/);
  });
});

describe('a pupil', () => {
  test('with no room can work and hand in, and is never told that it is saved', async () => {
    limitStorage(0);
    await visit(joinRoute(CLASS));
    await chooseName('Ana');
    expect(await doTheWork()).toContain('Your result is not saved');
    await go('/class/hand-in/otters');
    expect(linkShown()).toContain('#/class/results/3');
    await go('/class/work/otters');
    expect(await doTheWork('oter')).toContain('Your result is not saved');
  });

  test('who leaves before the score still has a result', async () => {
    await visit(joinRoute(CLASS));
    await chooseName('Ana');
    await press('Start');
    await fill('Your answer', 'otter');
    await press('Check');
    expect(saved('class.seat.otters').results).toHaveLength(1);
  });

  test('has no result for a warm-up', async () => {
    await visit(joinRoute(CLASS));
    await chooseName('Ana');
    await press('Start');
    document.querySelector<HTMLElement>('app-step-picker :is(input, button)')!.click();
    await settle();
    await press('Next');
    expect(textOf('#seen')).toBe('You have seen every card');
    expect(saved('class.seat.otters').results).toEqual([]);
  });

  test('who finds another’s answers is sent to the names, and deletes nothing', async () => {
    await visit(joinRoute(CLASS));
    await chooseName('Ana');
    await doTheWork('oter');
    await visit('practice');
    expect(textOf('app-who-is-there p')).toBe('These answers are by Ana.');
    expect(document.querySelector('app-who-is-there a')?.getAttribute('href')).toContain(
      'class/who/otters',
    );
  });

  test('follows a new name, and leaves the names when the teacher removes them', async () => {
    const { id } = pupilNamed(CLASS, 'Ana');
    await visit(joinRoute(CLASS));
    await chooseName('Ana');
    await visit(joinRoute(valueOf(editPupil(CLASS, id, { name: 'Anya', group: '' }, NOW))));
    expect(saved('player').name).toBe('Anya');
    await visit(joinRoute(removePupil(CLASS, id, NOW + 9000)));
    await visit(joinRoute(CLASS));
    expect(textOf('app-name-buttons bdi')).toBe('Ben Zoë');
  });

  test('who changes group after the week’s work is told that it counts', async () => {
    await visit(joinRoute(CLASS));
    await chooseName('Ana');
    await doTheWork();
    await visit(joinRoute(withList(CLASS, { ...ONE_WORD, id: 'own/red' }, THIS_WEEK, 'Red')));
    await chooseName('Ana');
    expect(textOf('.done')).toBe('✓ Done with another list: One word');
  });

  test('is told of a link that was cut, and nothing is stored', async () => {
    await visit(joinRoute(CLASS).slice(0, -5));
    expect([textOf('[role=alert]'), localStorage.length]).toEqual([
      expect.stringContaining('cut short'),
      0,
    ]);
  });
});

import { TestBed } from '@angular/core/testing';
import { formatBackup } from '@engine/saves/backup';
import { roundOf } from '@engine/guessing/testing/rounds';
import { pickBackup } from '../../../testing/backup';
import { press, textOf, visit } from '../../../testing/pages';
import { save, settle } from '../../../testing/site';
import { guardSecondTaps } from '../ui/second-tap';

const said = () => textOf('app-backup > [aria-live]');

test('an import says what it added, and what it left', async () => {
  await visit('backup');
  const backup = formatBackup(
    new Map([
      ['twogg.free', roundOf('cat', { id: 'won', guesses: [...'cat'] })],
      ['wordle.free', roundOf('cow', { id: 'there', guesses: ['dog'] })],
    ]),
  );
  await pickBackup(backup);
  expect(said()).toBe('Imported. New here: 1 finished game and 1 game under way.');
  await pickBackup(backup);
  expect(said()).toBe('Imported. It added no games, word lists or stories.');
  save('wordle.free', roundOf('hen', { id: 'here', guesses: ['dog'] }));
  await pickBackup(backup);
  expect(said()).toContain('Left out, since this browser has its own: Wordle (Free play).');
});

test('an export that was saved again in another encoding is not imported', async () => {
  await visit('backup');
  await pickBackup(formatBackup(new Map([['twogg.free', roundOf('café')]])), 'latin1');
  expect(said()).toContain('Nothing was changed');
});

test('an export replaces the last message, and a double click makes one file', async () => {
  Object.assign(URL, { createObjectURL: () => 'blob:', revokeObjectURL: jest.fn() });
  const download = jest.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation();
  await visit('backup');
  TestBed.runInInjectionContext(guardSecondTaps);
  await pickBackup('{');
  const button = document.querySelector('app-backup button')!;
  for (const detail of [1, 2]) button.dispatchEvent(new MouseEvent('click', { detail }));
  await settle();
  expect(said()).toBe('Exported as wordhoard-2026-12-25.json. Look in your downloads.');
  expect(download).toHaveBeenCalledTimes(1);
});

test('an export names what it leaves out, and holds a language that was never chosen', async () => {
  const parts = jest.spyOn(window, 'Blob').mockImplementation();
  Object.assign(URL, { createObjectURL: () => 'blob:', revokeObjectURL: jest.fn() });
  jest.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation();
  save('lists.drafts', { 'own/a': { name: '', text: 'otter' } });
  save('class.pupil', { name: 'Ana', passes: [] });
  save('lists', 'damaged');
  await visit('backup');
  await press('Export');
  expect(said()).toContain(
    'Not in the file: Unsaved lists, Your name or nickname and Saves that can’t be opened any more.',
  );
  expect(parts.mock.calls[0]![0]![0]).toContain('"words":"en"');
});

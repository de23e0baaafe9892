import { TestBed } from '@angular/core/testing';
import { roundOf } from '@engine/guessing/testing/rounds';
import { formatBackup } from '@engine/saves/backup';
import { pickBackup } from '../../../testing/backup';
import { chooseName, ONE_WORD } from '../../../testing/classes';
import { fill } from '../../../testing/lists';
import { answer, press, question, textOf, visit } from '../../../testing/pages';
import { limitStorage, save, saved, saveLists, settle } from '../../../testing/site';
import { OwnLists } from '../lists/own-lists';

const names = () => textOf('app-name-buttons bdi');

function family() {
  save('player', { id: 'mum', name: 'Mum' });
  save('@ben/player', { id: 'ben', name: 'Ben' });
}

async function add(name: string) {
  await fill('The new player’s name', name);
  await press('Add the player');
}

test('what was stored stays the first player’s, and a name is refused if it is taken', async () => {
  save('reading', { isEasier: true });
  await visit('players');
  await add('Ben');
  await add(' ben');
  expect(textOf('main > .problem')).toContain('A player is called “ben” already.');
  expect([names(), textOf('[aria-current] bdi')]).toEqual(['Ben Player 1', 'Player 1']);
  expect(saved('reading')).toEqual({ isEasier: true });
});

test('with no room, nobody is added', async () => {
  await visit('players');
  limitStorage(90);
  await add('Ben');
  expect([textOf('main > .problem'), localStorage.length]).toEqual([
    expect.stringContaining('Nothing was changed'),
    0,
  ]);
});

test('removing a player takes all that is theirs, and the other is alone again', async () => {
  family();
  save('@ben/twogg.free', roundOf('cat'));
  save('@ben/reading:set-aside:1', 'unreadable');
  save('playing', '@ben/');
  await visit('players');
  await press('Remove Ben');
  await answer('Remove');
  expect(Object.keys(localStorage).filter((key) => key.includes('@'))).toEqual([]);
  await visit('');
  expect(textOf('app-player-link')).toBe('');
});

test('a list that one player deletes is no longer chosen by any', async () => {
  family();
  saveLists(ONE_WORD);
  save('@ben/practice.settings', { list: ONE_WORD.id });
  await visit('players');
  TestBed.inject(OwnLists).delete(ONE_WORD.id);
  expect(saved('@ben/practice.settings')).toEqual({});
});

test('a backup that names no player goes to the one who is playing, once they agree', async () => {
  family();
  await visit('players');
  await chooseName('Ben');
  await visit('backup');
  await pickBackup(formatBackup(new Map([['twogg.free', roundOf('cat', { guesses: ['c'] })]])));
  expect(question()).toBe('Add these games to “Ben”?');
  await answer('Add them');
  await settle();
  expect([saved('twogg.free'), saved('@ben/twogg.free')?.guesses]).toEqual([undefined, ['c']]);
});

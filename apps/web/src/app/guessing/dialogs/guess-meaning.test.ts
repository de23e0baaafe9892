import { TestBed } from '@angular/core/testing';
import { press, textOf } from '../../../../testing/pages';
import { dropConnection, http, save, settle, startSite } from '../../../../testing/site';
import { GuessMeaning } from './guess-meaning';

const ROUND = { word: 'science', definition: null, list: 'english', language: 'en' };
const meaning = () => textOf('.meaning p');

async function show(guess: string, round = {}) {
  startSite({ api: null });
  const { componentRef } = TestBed.createComponent(GuessMeaning);
  componentRef.setInput('guess', guess);
  componentRef.setInput('round', { ...ROUND, ...round });
  TestBed.tick();
  http().verify();
}

test('a tap shows an inflection’s headword and meaning, says so, and a second hides them', async () => {
  await show('ate');
  await press('ate');
  expect(meaning()).toMatch(/^ate \(past tense of “eat”\) To /);
  await settle(200);
  expect(textOf('.announcer')).toContain('past tense of “eat”');
  await press('ate');
  expect(meaning()).toBe('');
});

test.each([
  ['zzzz', {}, /no definition/],
  ['wxyz', { list: 'built-in/spanish', language: 'es' }, /no definition/],
  ['oeuf', { list: 'built-in/french', language: 'fr' }, /^œuf \S/],
  ['bat', { list: 'own/a', language: null }, /^bat My own$/],
  ['mice', { list: 'own/a', language: null }, /plural of “mouse”/],
  ['mice', { list: 'own/a', language: 'it' }, /no definition/],
  ['science', { list: 'own/deleted', definition: 'As it was' }, /^science As it was$/],
])('%s in a round with %j shows %s', async (guess, round, expected) => {
  save('lists', [{ id: 'own/a', name: 'A', words: [['bat', 'easy', 'My own']] }]);
  await show(guess, round);
  await press(guess);
  expect(meaning()).toMatch(expected);
});

test.each([
  [true, 'could not be loaded', () => press('Try again')],
  [false, 'You are offline', () => dispatchEvent(new Event('online'))],
])(
  'a failed look-up (online: %s) says so, and can be made again',
  async (isOnline, text, retry) => {
    jest.spyOn(navigator, 'onLine', 'get').mockReturnValue(isOnline);
    await show('mice');
    document.querySelector('button')!.click();
    TestBed.tick();
    await jest.advanceTimersByTimeAsync(0);
    expect(meaning()).toBe('Looking it up…');
    dropConnection('data/english/definitions/m.tsv');
    await settle();
    expect(meaning()).toContain(text);
    await retry();
    await settle();
    expect(meaning()).toContain('plural of “mouse”');
  },
);

import { BANKS } from '@engine/words/bank';
import { textOf, visit } from '../../../testing/pages';
import { save, saved, settle } from '../../../testing/site';
import { RoundStore } from './round/round-store';

const lists = BANKS.map(({ list, name, language }) => ({ id: list, name, language, count: 2000 }));
const open = async (route: string) => (await visit(route, { api: null, lists })).get(RoundStore);
const menu = () => document.querySelector<HTMLSelectElement>('app-settings select')!;

async function openDialog(name: string) {
  document.querySelector<HTMLElement>(`button[aria-label=${name}]`)!.click();
  await settle();
}

async function choose(list: string) {
  await openDialog('Settings');
  menu().value = list;
  menu().dispatchEvent(new Event('change'));
  await settle();
  await settle();
}

async function play(store: RoundStore, input = store.round()!.word) {
  void store.guess(input);
  await settle();
  await settle();
}

test.each(['wordle/daily', 'wordle/daily/2026-03-04'])(
  'the words’ language changes %s at once, and the game that was left is kept',
  async (route) => {
    await play(await open(route), 'qqq');
    await choose('built-in/french');
    expect(textOf('.caption')).toContain('French');
    expect(textOf('[aria-label=Guesses]')).toBe('');
    expect(saved('languages').words).toBe('fr');
    await choose('english');
    expect(textOf('.caption')).not.toContain('French');
    expect(textOf('[aria-label=Guesses]')).toContain('qqq');
  },
);

test('a change of language doesn’t let a finished daily be played again', async () => {
  await play(await open('wordle/daily?words=fr'));
  jest.setSystemTime(new Date(2026, 11, 27));
  await open('wordle/daily/2026-12-25');
  await choose('built-in/french');
  expect(textOf('.note')).toContain('Won in 1 guess, on the day.');
});

test('a friend’s French daily says so in the settings, and leads to the French dailies', async () => {
  save('languages', { page: 'en', words: 'en' });
  await play(await open('wordle/daily/2026-12-24?words=fr'));
  await openDialog('Statistics');
  await openDialog('Settings');
  expect(menu().value).toBe('built-in/french');
  const links = () =>
    [...document.querySelectorAll<HTMLAnchorElement>('a:is([href*=archive], [href*=daily])')].map(
      ({ hash }) => hash.split('?')[1],
    );
  expect(links()).toEqual(Array(5).fill('words=fr'));
  await play(await open('wordle/daily?words=fr'));
  expect(links()).toEqual(['words=fr']);
});

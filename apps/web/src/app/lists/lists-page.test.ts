import { TestBed } from '@angular/core/testing';
import { Router } from '@angular/router';
import { formatBackup } from '@engine/saves/backup';
import { toChallenge } from '@engine/guessing/challenge';
import { parseListCode } from '@engine/lists/list-link';
import { readText } from '@engine/lists/reader/read-list';
import { packText } from '@engine/formats/packed-link';
import { press, question, textOf, visit } from '../../../testing/pages';
import { save, saved, settle } from '../../../testing/site';
import { RoundStore } from '../guessing/round/round-store';
import { ListReader } from './list-reader';

const PAIRS = 'chien\tdog\nchat\tcat\nmaison\thouse';
const box = () => document.querySelector('textarea')!;
const borrowing = () => document.querySelector<HTMLInputElement>('app-choice input');
const wordsRead = () => textOf('[aria-label="Words read"] b');
const select = (label: string) =>
  [...document.querySelectorAll('label')].find(({ textContent }) =>
    textContent.trim().startsWith(label),
  )!.control as HTMLSelectElement;
const chosen = (label: string) => select(label).selectedOptions[0]?.text;

async function type(text: string) {
  box().value = text;
  box().dispatchEvent(new Event('input'));
  await settle(300);
}

async function choose(label: string, option: string) {
  select(label).selectedIndex = [...select(label).options].findIndex(({ text }) => text === option);
  select(label).dispatchEvent(new Event('change'));
  await settle(300);
}

async function pick(name: string, text: string) {
  jest
    .mocked(TestBed.inject(ListReader).readFile)
    .mockImplementation(async (_, options) => readText(text, options));
  const picker = document.querySelector('input[type=file]')!;
  const file = { name, size: text.length, arrayBuffer: async () => Buffer.from(text) };
  Object.defineProperty(picker, 'files', { value: [file], configurable: true });
  picker.dispatchEvent(new Event('change'));
  await settle();
}

async function sharedRoute(activity = 'Any') {
  await press('Share');
  await press(activity, 'fieldset');
  return box().value.split('#/')[1]!;
}

test('a double click saves a list once, and asks nothing', async () => {
  await visit('lists');
  await type('otter: An animal');
  await settle(300);
  document.querySelector<HTMLElement>('[type=submit]')!.click();
  await press('Save the list');
  expect([saved('lists').length, question()]).toEqual([1, '']);
});

describe('reading a table', () => {
  beforeEach(() => visit('lists'));

  test.each([
    ['pasted', () => type(PAIRS)],
    ['in a file', () => pick('pairs.txt', PAIRS)],
  ])('two short columns, %s, are not saved until they are explained', async (_, give) => {
    await give();
    await press('Save the list');
    expect(saved('lists')).toBeUndefined();
    expect(textOf('.question')).toContain('Is “dog” the clue for “chien”');
    await press('Words and clues');
    await settle(300);
    expect(wordsRead()).toBe('chien chat maison');
    await choose('Word column', '2');
    await visit('lists');
    await settle(300);
    await press('Save the list');
    expect(saved('lists')[0].words[0]).toEqual(['dog', expect.any(String), 'chien']);
  });

  test('a column with no words can be chosen, and then another', async () => {
    await type('Word,Marks\notter,1\nvole,2');
    await choose('Word column', 'Marks');
    expect([wordsRead(), chosen('Word column')]).toEqual(['', 'Marks']);
    await choose('Word column', 'Word');
    expect(wordsRead()).toBe('otter vole');
  });

  test('a header’s language, capitals and punctuation outlast a reload, an edit and a link', async () => {
    await pick('Week.csv', 'Spanish,English\n¿Qué tal?,How are you?\nMadrid,The capital');
    await visit('lists');
    await settle(300);
    expect(chosen('Language')).toBe('Spanish');
    await press('Save the list');
    await press('Edit');
    await type(`${box().value}\naño: year`);
    await press('Save the list');
    const [{ words }] = saved('lists');
    expect(words.map(([word, , , written]: string[]) => written ?? word)).toEqual([
      '¿Qué tal?',
      'Madrid',
      'año',
    ]);
    const route = await sharedRoute();
    localStorage.clear();
    await visit(route);
    await press('Play Wordle');
    expect(saved('lists')).toMatchObject([{ name: 'Week', language: 'es', words }]);
  });

  test('another language reads a saved list’s capitals afresh', async () => {
    await type('IŞIK\nKAPI');
    await press('Save the list');
    await press('Edit');
    await choose('Language', 'Turkish');
    await press('Save the list');
    expect(saved('lists')[0].words.map(([word]: string[]) => word)).toEqual(['ışık', 'kapı']);
  });
});

describe('borrowing definitions', () => {
  beforeEach(() => visit('lists'));

  test('they stay out of the box and the link, and reach whoever opens it', async () => {
    await type('castle\ngarden: My own\nbecause\nate\nzorble');
    expect(textOf('app-choice')).toContain('3 of the 4 missing');
    await press('Save the list');
    const [{ borrowed }] = saved('lists');
    expect(borrowed.map(([word]: string[]) => word)).toEqual(['castle', 'because', 'ate']);
    expect(borrowed[2][1]).toContain('past tense');
    await press('Edit');
    expect(box().value).toMatch(/^castle\ngarden: My own/);
    await press('Save the list');
    const route = await sharedRoute();
    expect(parseListCode(route.replace('lists/', '')).value.words[0].definition).toBeNull();
    localStorage.clear();
    await visit(route);
    await press('Play Wordle');
    expect(saved('lists')[0].borrowed).toEqual(borrowed);
  });

  test('is off where few words are English, and not offered in another language', async () => {
    await type('pain\nmaison\nchien');
    expect(borrowing()?.checked).toBe(false);
    await choose('Language', 'English');
    expect(borrowing()?.checked).toBe(true);
    await choose('Language', 'French');
    expect(borrowing()).toBeNull();
  });

  test('is off where the words that aren’t English are another bank’s', async () => {
    await type('pain\nchat\nmain\ntable\nchien\nmaison');
    await settle();
    expect(borrowing()?.checked).toBe(false);
  });

  test('once declined, stays off at the next edit', async () => {
    await type('castle\nriver');
    borrowing()!.click();
    await settle();
    await press('Save the list');
    await press('Edit');
    expect(borrowing()?.checked).toBe(false);
  });
});

describe('with a saved list', () => {
  const OLD = { id: 'own/a', name: 'Tiere', words: [['der hund', 'easy', 'dog']] };
  const NEW = { ...OLD, language: 'de', words: [['der hund', 'easy', 'dog', 'der Hund']] };
  beforeEach(() => save('lists', [OLD]));

  test.each(['', '.', ')', '%3E', '%22'])(
    'a link ending in “%s” leads with its activity',
    async (stray) => {
      await visit('lists');
      await visit((await sharedRoute('Wordle')) + stray);
      expect(textOf('main .primary')).toBe('Play Wordle');
      await press('Play Wordle');
      expect([TestBed.inject(Router).url, saved('lists')]).toEqual(['/wordle', [OLD]]);
    },
  );

  test('a newer link gives it its language and capitals', async () => {
    await visit(`lists/${packText('Tiere\tde\nder Hund\tdog', 2)}`);
    await press('Play Wordle');
    expect(saved('lists')).toEqual([NEW]);
  });

  test('so does a newer backup', async () => {
    await visit('backup');
    await pick('backup.json', formatBackup(new Map([['lists', [NEW]]])));
    expect(saved('lists')).toEqual([NEW]);
  });

  test('its menu closes on Escape, and gives the focus back', async () => {
    await visit('lists');
    const toggle = document.querySelector<HTMLElement>('app-more-menu > button')!;
    toggle.click();
    await settle();
    expect(toggle.getAttribute('aria-expanded')).toBe('true');
    const print = document.querySelector<HTMLElement>('a[href$="class/print/own%2Fa"]')!;
    print.focus();
    print.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', bubbles: true }));
    await settle();
    expect([toggle.getAttribute('aria-expanded'), document.activeElement]).toEqual([
      'false',
      toggle,
    ]);
  });
});

test('a challenge with a full stop after it is the same game', async () => {
  const route = `wordle/challenge/${toChallenge('otter', () => 0.5)}`;
  await (await visit(route, { api: null })).get(RoundStore).guess('water');
  await visit(`${route}.`, { api: null });
  expect(textOf('main')).toContain('water');
});

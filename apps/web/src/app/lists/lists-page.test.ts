import { TestBed } from '@angular/core/testing';
import { Router } from '@angular/router';
import { formatBackup } from '@engine/saves/backup';
import { toChallenge } from '@engine/guessing/challenge';
import { parseListCode } from '@engine/lists/list-link';
import { plainEntry } from '@engine/words/entry';
import { packText } from '@engine/formats/packed-link';
import {
  choose,
  chosen,
  column,
  control,
  fill,
  pick,
  tap,
  wordsRead,
} from '../../../testing/lists';
import { press, question, textOf, visit } from '../../../testing/pages';
import { save, saved, settle } from '../../../testing/site';
import { RoundStore } from '../guessing/round/round-store';

const PAIRS = 'chien\tdog\nchat\tcat\nmaison\thouse';
const IS_TEXT = { notes: [{ code: 'encoding', encoding: 'UTF-8' }] };
const box = () => document.querySelector('textarea')!;
const borrowing = () => control('Borrow missing') ?? null;
const type = (text: string) => fill('Words', text);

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
    ['in a file', () => pick('pairs.txt', PAIRS, IS_TEXT)],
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
    expect(saved('lists')[0].rows[0]).toEqual(['dog', 'chien']);
  });

  test('a column with no words can be chosen, and then another', async () => {
    await type('Word,Marks\notter,1\nvole,2');
    await choose('Word column', 'Marks');
    expect([wordsRead(), chosen('Word column')]).toEqual(['', 'Marks']);
    await choose('Word column', 'Word');
    expect(wordsRead()).toBe('otter vole');
  });

  test('a header’s language, capitals and punctuation outlast a reload, an edit and a link', async () => {
    await pick('Week.csv', 'Spanish,English\n¿Qué tal?,How are you?\nMadrid,The capital', IS_TEXT);
    await visit('lists');
    await settle(300);
    expect(chosen('Language')).toBe('Spanish');
    await press('Save the list');
    await press('Edit');
    await press('Add a row');
    await fill('Word, row 3', 'año');
    await press('Save the list');
    const [{ rows }] = saved('lists');
    expect(rows.map(([written]: string[]) => written)).toEqual(['¿Qué tal?', 'Madrid', 'año']);
    const route = await sharedRoute();
    localStorage.clear();
    await visit(route);
    await press('Play Wordle');
    expect(saved('lists')).toMatchObject([{ name: 'Week', language: 'es', rows }]);
  });

  test('the sentences’ column, the header and the clues’ language can be chosen', async () => {
    await type('Word,Clue,Notes\nchien,dog,Mon chien dort.');
    await choose('Sentence column', 'Notes');
    await choose('Clues are in', 'English');
    await tap('The first row is a header');
    await visit('lists');
    await settle(300);
    await press('Save the list');
    expect(saved('lists')).toMatchObject([
      {
        clueLanguage: 'en',
        rows: [
          ['Word', 'Clue', 'Notes'],
          ['chien', 'dog', 'Mon chien dort.'],
        ],
      },
    ]);
  });

  test('a reading that leaves most out is saved only after a question', async () => {
    await pick('odd.txt', 'otter\n42', { isMostlyLeftOut: true });
    await press('Save the list');
    expect(saved('lists')).toBeUndefined();
    await press('Keep only what was read');
    await press('Save the list');
    expect(saved('lists')).toHaveLength(1);
  });

  test('a doubtful row is settled in the preview, and stays so after a reload', async () => {
    await type('otter\nchien (dog)\nvole\nheron');
    await press('Accept only “chien (dog)”');
    await visit('lists');
    await settle(300);
    await press('Save the list');
    expect([saved('lists')[0].rows[1], saved('lists')[0].doubts]).toEqual([
      ['chien (dog)'],
      undefined,
    ]);
  });
});

describe('a term in one paste', () => {
  const TERM = 'Week 1: otter, vole\nWeek 2: heron, swan';
  const names = () => saved('lists').map(({ name }: { name: string }) => name);
  beforeEach(() => visit('lists'));

  test('becomes a list for each week, all or none', async () => {
    await fill('Name', 'week 2');
    await type('mink');
    await press('Save the list');
    await press('New list');
    await type(TERM);
    expect(textOf('app-list-editor')).toContain('skipped 0 entries');
    await press('Save 2 lists');
    expect([textOf('.saving [role=alert]'), names()]).toEqual([
      expect.stringContaining('already have a list called “week 2”'),
      ['week 2'],
    ]);
    await fill('Name', 'Autumn');
    await press('Save 2 lists');
    expect(names()).toEqual(['week 2', 'Autumn: Week 1', 'Autumn: Week 2']);
    expect([saved('lists')[2].rows, saved('lists.drafts')]).toEqual([
      [['heron'], ['swan']],
      undefined,
    ]);
  });

  test.each([
    ['text', () => type(TERM)],
    [
      'a workbook',
      () =>
        pick('Term.xlsx', 'otter\nvole', {
          layout: { sheets: ['A', 'B'], sheet: 'A', header: null, rows: [], width: 1 },
          parts: [
            { name: 'A', entries: [plainEntry('otter'), plainEntry('vole')] },
            { name: 'B', entries: [plainEntry('heron'), plainEntry('otter'), plainEntry('swan')] },
          ],
        }),
    ],
  ])('or one list of all, from %s', async (_, give) => {
    await give();
    await settle(300);
    await press('Save the list as one');
    expect(saved('lists')).toMatchObject([{ rows: [['otter'], ['vole'], ['heron'], ['swan']] }]);
  });
});

describe('borrowing definitions', () => {
  beforeEach(() => visit('lists'));

  test('they stay out of the link, and reach whoever opens it', async () => {
    await type('castle\ngarden: My own\nbecause\nate\nzorble');
    expect(textOf('app-choice')).toContain('3 of the 4 words that have none');
    await press('Save the list');
    const [{ borrowed }] = saved('lists');
    expect(borrowed.map(([word]: string[]) => word)).toEqual(['castle', 'because', 'ate']);
    expect(borrowed[2][1]).toContain('past tense');
    await press('Edit');
    expect(column('clue').slice(0, 2)).toEqual([borrowed[0][1], 'My own']);
    await press('Save the list');
    const route = await sharedRoute();
    expect(parseListCode(route.replace('lists/', '')).value.entries[0].clue).toBeNull();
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
  const { id, name } = OLD;
  const UPDATED = { id, name, language: 'de', rows: [['der Hund', 'dog']] };
  beforeEach(() => save('lists', [OLD]));

  test.each(['', '.', ')', '%3E', '%22'])(
    'a link ending in “%s” leads with its activity',
    async (stray) => {
      await visit('lists');
      await visit((await sharedRoute('Wordle')) + stray);
      expect(textOf('main .primary')).toBe('Play Wordle');
      await press('Play Wordle');
      expect([TestBed.inject(Router).url, saved('lists')]).toEqual([
        '/wordle',
        [{ id, name, rows: [['der hund', 'dog']] }],
      ]);
    },
  );

  test('a newer link gives it its language and capitals', async () => {
    await visit(`lists/${packText('Tiere\tde\nder Hund\tdog', 2)}`);
    await press('Play Wordle');
    expect(saved('lists')).toEqual([UPDATED]);
  });

  test('so does a newer backup', async () => {
    await visit('backup');
    await pick('backup.json', formatBackup(new Map([['lists', [UPDATED]]])));
    expect(saved('lists')).toEqual([UPDATED]);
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

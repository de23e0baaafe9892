import { TestBed } from '@angular/core/testing';
import { codeOf, linkOf, scoreOf, WORDS } from '@engine/teaching/results/testing/hand-ins';
import { plainEntry } from '@engine/words/entry';
import { answer, press, question, textOf, visit } from '../../../testing/pages';
import { limitStorage, request, save, saved, settle } from '../../../testing/site';
import { HandIn } from './hand-in';

const RESULTS = 'class/results?list=own%2Fweek';
const listOf = (id: string, words: string[]) => ({
  id,
  name: id,
  words: words.map((word) => [word, 'easy', null]),
});
const pupils = () => textOf('tbody bdi');
const box = (selector: string) => document.querySelector<HTMLInputElement>(selector)!;

async function type(selector: string, value: string) {
  Object.assign(box(selector), { value }).dispatchEvent(new Event('input'));
  await settle();
}

async function paste(...links: string[]) {
  await type('textarea', links.join('\n'));
  await press('Add hand-ins');
}

async function open(code: string, site?: Parameters<typeof visit>[1]) {
  await visit(`class/results/${code}`, site);
  await settle();
}

beforeEach(() => save('lists', [listOf('own/week', WORDS), listOf('own/next', ['one', 'two'])]));

describe('a pupil', () => {
  async function finish(pass: string) {
    await visit('lists');
    const fixture = TestBed.createComponent(HandIn);
    fixture.componentRef.setInput('score', scoreOf(pass, '+-+'));
    await settle();
  }

  test('needs a name, which is offered next time and can be changed', async () => {
    await finish('first');
    await press('Hand in');
    expect(textOf('[role=alert]')).toMatch(/Type a name first/);
    await type('[name=pupil]', ' Ana ');
    await press('Hand in');
    expect(box('textarea').value).toContain(`/results/${codeOf('Ana', '+-+', { pass: 'first' })}`);

    await finish('second');
    expect(box('[name=pupil]').value).toBe('');
    await press('I am Ana');
    expect(box('[name=pupil]').value).toBe('Ana');
    await press('Hand in');
    await type('[name=pupil]', 'Ben');
    expect(document.querySelector('app-hand-in-link')).toBeNull();
  });

  test('who opens their own link is told to send it, and a teacher can add it', async () => {
    await finish('Ana');
    await type('[name=pupil]', 'Ana');
    await press('Hand in');
    await open(codeOf('Ana', '+-+'));
    expect(textOf('main')).toMatch(/2 of 3 right.*send the link to your teacher/);
    expect(saved('class.results.own/week')).toBeUndefined();
    await press('I am the teacher: add it here');
    await settle();
    expect(pupils()).toBe('Ana');
  });
});

describe('an opened link', () => {
  test('finds its list and counts once, with a stray sign too', async () => {
    await open(`${codeOf('<b>', '+-+')}.`);
    expect(textOf('main')).toContain('Added the hand-in by <b>.');
    expect(location.hash).toBe(`#/${RESULTS}`);
    await open(`${codeOf('<b>', '+-+')})`);
    expect(textOf('main')).toContain('was already here');
    expect(pupils()).toBe('<b>');
  });

  test('finds a list that the site serves', async () => {
    const words = ['cat', 'dog'];
    const lists = [{ id: 'pets', name: 'Pets', count: 2, language: null }];
    await open(codeOf('Ana', '+-', { words }), { lists });
    request('api/lists/pets').flush({
      words: ['dog', 'cat'].map((word) => ({
        word,
        length: 3,
        difficulty: 'easy',
        definition: null,
      })),
    });
    await settle();
    await settle();
    expect(saved('class.results.pets').handIns).toMatchObject([{ missed: ['dog'] }]);
  });

  test('finds a served list that has more entries than words', async () => {
    const words = ['cat', "j'ai 12 ans"];
    const lists = [{ id: 'pets', name: 'Pets', count: 1, language: null }];
    await open(codeOf('Ana', '+-', { words }), { lists });
    request('api/lists/pets').flush({
      words: [{ word: 'cat', length: 3, difficulty: 'easy', definition: null }],
      entries: words.map((word) => plainEntry(word)),
    });
    await settle();
    await settle();
    expect(saved('class.results.pets').handIns).toMatchObject([{ missed: ["j'ai 12 ans"] }]);
  });

  test('finds the list that it is a part of', async () => {
    await open(codeOf('Ana', '+-', { words: WORDS.slice(0, 2) }));
    expect([location.hash, textOf('tbody th')]).toEqual([
      `#/${RESULTS}`,
      'Ana 1/2 Practice · part 1 of 2',
    ]);
  });

  test('says whose it is when it is cut, or its list is not here', async () => {
    await open(codeOf('Ana', '+-+').slice(0, -5));
    expect(textOf('main')).toMatch(/Ana.*cut short/);
    localStorage.clear();
    await open(codeOf('Ana', '+-+'));
    expect(textOf('main')).toMatch(/Ana.*its list is not in this browser/);
  });

  test('is refused when storage is full', async () => {
    limitStorage(10);
    await open(codeOf('Ana', '+-+'));
    expect(textOf('[role=alert]')).toMatch(/not added.*storage is full/);
  });
});

describe('the results page', () => {
  test('shows the list in the address, and names what it skips', async () => {
    await visit(RESULTS);
    expect(box('select').value).toBe('own/week');
    await paste(linkOf('Ana', '+-+'), linkOf('Ben', '++', { words: ['one', 'two'] }));
    expect(textOf('[aria-label=Skipped]')).toBe('Skipped Ben, on line 2. It is for another list.');
    expect(textOf('thead bdi')).toBe('café because otter');
    expect(textOf('main')).toContain('A hand-in can be forged');

    Object.assign(box('select'), { value: 'own/next' }).dispatchEvent(new Event('change'));
    await settle();
    await press('Add hand-ins');
    expect(pupils()).toBe('Ben');
  });

  test('shows each task and wrong answer as text, and the commonest misspellings', async () => {
    const task = { step: 'type', prompt: 'voice' } as const;
    save('lists', [{ ...saved('lists')[0], task }]);
    await visit(RESULTS);
    await paste(
      linkOf('Ana', '~-+', { task, typed: ['<i>becos'] }),
      linkOf('Ben', '-++', { task: { ...task, step: 'build' }, typed: ['<i>becos'] }),
    );
    expect(textOf('tbody th')).toBe(
      'Ana 1/3 Type · Dictation Ben 2/3 Build · Dictation not what is set',
    );
    expect(textOf('tbody .typed')).toBe('<i>becos <i>becos');
    expect(textOf('app-common-mistakes li p')).toBe('because 2 of 2 missed <i>becos 2 pupils');
    box('.opener').click();
    await settle();
    expect(textOf('app-pupil-misses :is(dt, dd)')).toBe('because <i>becos café no answer recorded');
  });

  test('says when the list has gone, or a text has no link', async () => {
    await visit('class/results?list=own%2Fgone');
    expect(textOf('[role=alert]')).toMatch(/not in this browser/);
    await visit('class/results');
    await paste('Dear Miss');
    expect(textOf('main')).toContain('no hand-in link in that text');
  });

  test('stores a paste whole or not at all, and keeps the text', async () => {
    await visit(RESULTS);
    limitStorage(250);
    await paste(...['Ana', 'Ben', 'Cy'].map((name) => linkOf(name, '+++')));
    expect(textOf('main')).toContain('Nothing was added');
    expect(saved('class.results.own/week')).toBeUndefined();
    expect(box('textarea').value).toContain(linkOf('Cy', '+++'));
  });

  test('asks before it removes one hand-in, or all', async () => {
    await visit(RESULTS);
    await paste(...['Ana', 'Ben', 'Cy'].map((name) => linkOf(name, '+++')));
    await press('Remove Ben');
    await answer('Remove');
    await press('Clear all');
    expect(question()).toBe('Clear all hand-ins for “own/week”?');
    await answer('Cancel');
    expect(pupils()).toBe('Ana Cy');
    await press('Clear all');
    await answer('Clear them all');
    expect(textOf('main')).toContain('No hand-ins yet');
  });
});

describe('after a new export has replaced a site’s list', () => {
  const siteWith = (id: string, count: number) => ({
    lists: [{ id, name: id, count, language: null, shipped: true }],
  });
  const serve = async (id: string, words: string[]) => {
    request(`api/lists/${id}`).flush({
      words: words.map((word) => ({ word, length: 3, difficulty: 'easy', definition: null })),
    });
    await settle();
  };
  const servedSite = (id: string) => ({ lists: [{ id, name: id, count: 3, language: null }] });
  const week4 = siteWith('week-4', 2);

  async function showWeek3(words = WORDS) {
    localStorage.clear();
    await visit('class/results', servedSite('week-3'));
    await serve('week-3', words);
  }

  test('its hand-ins are shown and downloaded, and late ones are taken', async () => {
    await showWeek3();
    await paste(linkOf('Ana', '+-+'));
    await visit('class/results', week4);
    expect(textOf('option:checked')).toBe('week-3 (no longer here)');
    await paste(linkOf('Ben', '+++'));
    await open(codeOf('Cy', '---'), week4);
    expect(pupils()).toBe('Ana Ben Cy');

    const createObjectURL = () => 'blob:';
    Object.assign(URL, { createObjectURL, revokeObjectURL: jest.fn() });
    const click = jest.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation();
    await press('Download CSV');
    expect(click.mock.contexts).toMatchObject([{ download: 'week-3 results.csv' }]);
  });

  test.each([3, 600])('a first hand-in is taken late, for a list of %i words', async (count) => {
    const words = Array.from({ length: count }, (_, place) => `word${place}`);
    await showWeek3(words);
    await open(codeOf('Ana', '+-+', { words }), week4);
    expect(pupils()).toBe('Ana');
  });

  test('or while it can’t be reached, its hand-ins are shown, and others are taken', async () => {
    await showWeek3();
    await paste(linkOf('Ana', '+-+'));
    await visit('class/results', siteWith('week-3', 3));
    expect([textOf('main'), pupils()]).toEqual([expect.stringContaining('be reached'), 'Ana']);
    await open(codeOf('Ben', '+++'), siteWith('week-3', 3));
    await settle();
    expect(pupils()).toBe('Ana Ben');
  });
});

test.each([
  ['has handed in', () => save('class.pupil', { name: 'Ben', passes: ['other'] })],
  [
    'got the list by its link',
    () => save('lists', [{ ...listOf('own/week', WORDS), isReceived: true }]),
  ],
])('a device that %s neither shows nor stores a classmate’s hand-in', async (_, prepare) => {
  prepare();
  await open(codeOf('Ana', '+-+'));
  expect(textOf('main')).not.toContain('Ana');
  expect(saved('class.results.own/week')).toBeUndefined();
  await press('I am the teacher: add it here');
  await open(codeOf('Cy', '+++'));
  expect(saved('class.results.own/week').handIns).toHaveLength(2);
});

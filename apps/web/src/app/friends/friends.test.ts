import { TestBed } from '@angular/core/testing';
import { Router } from '@angular/router';
import { parsePostCode, type Post, toPostCode } from '@engine/friends/post';
import { bookWith, postBy, TODAY } from '@engine/friends/testing/friends';
import { go, linkShown } from '../../../testing/classes';
import { LetterBox } from '../../../testing/letter-box';
import { fill } from '../../../testing/lists';
import { answer, press, textOf, visit } from '../../../testing/pages';
import { limitStorage, save, saved, settle } from '../../../testing/site';
import { Players } from '../core/saves/players';
import { Friends } from './friends';

const NO_API = { api: null };
const routeOf = (post: Post) => `friends/${toPostCode(post)}`;
const result = (date: string, score = 1) => ({
  id: `daily-${date}`,
  kind: 'daily',
  word: 'otter',
  definition: null,
  date,
  won: true,
  score,
  hints: 0,
  finishedAt: 0,
});

/** On a site whose server has groups. */
async function visitWith(box: LetterBox, route: string) {
  await visit('players');
  box.install();
  await go(route);
  await settle(1);
}

async function makeGroup(box: LetterBox) {
  await visitWith(box, 'friends');
  TestBed.inject(Friends).rename('Ana');
  await press('Make a group');
  await fill('Group name', 'Family');
  await press('Make the group');
}

test('someone who only looks stores nothing and sends nothing', async () => {
  save('twogg.results', [result(TODAY)]);
  const box = new LetterBox();
  await visitWith(box, 'friends');
  await settle(120_000);
  expect(textOf('app-day-table tbody')).toBe('You1 miss 8 points – – 8');
  expect([saved('friends'), box.writes]).toEqual([undefined, []]);
});

test('a link to one daily opens that game, in its language, under the score to beat', async () => {
  await visit(routeOf(postBy('Ana', { language: 'de', hints: 1 })), NO_API);
  await settle();
  expect(TestBed.inject(Router).url).toBe('/twogg/daily?words=de');
  expect(textOf('app-rivals')).toBe('To beat: Ana, 2 misses and 1 hint');
});

test('a friend’s guesses show only for a word that is finished here', async () => {
  save('twogg.results', [result(TODAY)]);
  await visit(routeOf(postBy('Ana', {}, { game: 'wordle', guesses: ['secret'] })), NO_API);
  expect(textOf('app-plays [aria-label=Ana] .visually-hidden')).toBe('E, hit Z, miss');
  expect(textOf('.to-play')).toContain('To beat: Ana, 2 guesses');
  expect(document.body.innerHTML).not.toContain('secret');
});

test.each([
  [routeOf(postBy('Ana', {})).slice(0, -3), 'cut short'],
  [routeOf(postBy('Ana', { date: '2026-01-05' })), 'more than five weeks old'],
  [routeOf(postBy('Ana', { date: '2026-12-28' })), 'still to come'],
])('a link that can’t be taken says why', async (route, reason) => {
  await visit(route, NO_API);
  expect(textOf('[role=alert]')).toContain(reason);
  expect(saved('friends')?.friends ?? []).toEqual([]);
});

test('a paste names each link that it skips, and says when nothing was saved', async () => {
  await visit('friends', NO_API);
  const text = `#/${routeOf(postBy('Ana', {}))}\nhello\n#/${routeOf(postBy('Ben', {})).slice(0, -9)} .`;
  limitStorage(0);
  await fill('Paste from a chat', text);
  await press('Add the results');
  expect(textOf('app-paste-results .problem')).toMatch(
    /^Line 3: This link was cut short.* not saved/,
  );
  expect(textOf('app-week-table tbody')).toContain('Ana');
  expect(document.querySelector<HTMLTextAreaElement>('app-paste-box textarea')!.value).toBe(text);
});

test('a share that changes while a nickname is typed leaves the focus alone', async () => {
  save('twogg.results', [result(TODAY)]);
  await visit('friends', NO_API);
  await press('Share the day');
  const field = document.querySelector<HTMLElement>('dialog input')!;
  field.focus();
  const before = linkShown();
  TestBed.inject(Friends).rename('Ana');
  await settle();
  expect(linkShown()).not.toBe(before);
  expect(document.activeElement).toBe(field);
});

test('each player of a device has their own friends, nickname and groups', async () => {
  save('friends', bookWith(postBy('Ben', {})));
  save('@two/player', { id: 'two', name: 'Two' });
  const box = new LetterBox();
  await makeGroup(box);
  TestBed.inject(Players).choose('@two/');
  save('@two/twogg.results', [result(TODAY)]);
  await visitWith(box, 'friends');
  await settle(60_000);
  expect(textOf('main')).not.toMatch(/Ben|Family/);
  expect([TestBed.inject(Friends).name(), box.codes]).toEqual(['', []]);
});

test('a group gets this week’s dailies, and no earlier one', async () => {
  save('twogg.results', [result('2026-12-20'), result('2026-12-21', 3)]);
  const box = new LetterBox();
  await makeGroup(box);
  expect(box.codes.map(parsePostCode)).toMatchObject([
    { value: { people: [{ name: 'Ana' }], scores: [{ date: '2026-12-21', score: 3 }] } },
  ]);
  expect(textOf('app-group-status')).toContain('Up to date with localhost');
});

test('a daily story is in the day’s share with the words, and goes to a group with its par', async () => {
  const tally = { moves: 41, undos: 2, hints: 1 };
  save('adventure.results', [{ date: TODAY, kind: 'daily', tally, par: 45, wonAt: 1 }]);
  save('twogg.results', [result(TODAY)]);
  await visit('friends', NO_API);
  await press('Share the day');
  expect(document.querySelector<HTMLTextAreaElement>('dialog textarea')!.value).toMatch(
    /^TWoGG #359.*\n\nAdventure #359: won with 41 moves, 1 hint and 2 undos, 4 under par\n🔵{8}⚪⛳\n\S+$/u,
  );
  const box = new LetterBox();
  await makeGroup(box);
  expect(box.codes.map(parsePostCode)).toMatchObject([
    { value: { scores: [{ game: 'twogg' }] } },
    { value: { scores: [{ game: 'adventure', score: 41, undos: 2, hints: 1, par: 45 }] } },
  ]);
});

test('a group that can’t be stored here is not left on the server', async () => {
  const box = new LetterBox();
  limitStorage(200);
  await makeGroup(box);
  expect(textOf('dialog [role=alert]')).toContain('storage is full');
  expect(box.groups.size).toBe(0);
});

test('joining sends nothing before a nickname and a yes, and a removed result leaves every table', async () => {
  const box = new LetterBox();
  await makeGroup(box);
  const [route, anas] = [linkShown().split('#/')[1]!, { ...localStorage }];
  localStorage.clear();
  save('twogg.results', [result(TODAY)]);
  await visitWith(box, route);
  await press('Join the group');
  expect([textOf('[role=alert]'), box.codes]).toEqual(['Type a nickname first.', []]);
  TestBed.inject(Friends).rename('Ben');
  await press('Join the group');
  expect(box.codes).toHaveLength(1);

  const bens = { ...localStorage };
  const become = async (saves: object) => {
    localStorage.clear();
    Object.assign(localStorage, saves);
    await visitWith(box, 'friends');
  };
  await become(anas);
  await press('Ben');
  document.querySelector<HTMLElement>('dialog li button')!.click();
  await settle();
  await answer('Remove');
  await settle(1000);
  expect([saved('friends').scores, box.codes]).toEqual([[], []]);
  await become(bens);
  expect([saved('friends').scores.length, box.codes]).toEqual([1, []]);
});

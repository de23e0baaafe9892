import { toPostCode } from '@engine/friends/post';
import { postBy } from '@engine/friends/testing/friends';
import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { randomItem, seededRandom } from '@engine/random';
import { kindOf, KINDS } from '@engine/saves/kinds';
import { readVersioned } from '@engine/formats/format';
import type { Page } from '@playwright/test';
import { handInRoute, LIST_ID, SHARED_LIST_ROUTE, storeList, STORY_ROUTE } from '../support/links';
import { button, question } from '../support/play';
import { expect, test } from '../support/site';

const localToday = () => new Date().toLocaleDateString('sv');
const ACTIONS_PER_RUN = 1000;
const PLAYERS_ROUTES = [
  '',
  'twogg',
  'twogg/daily',
  'wordle',
  'wordle/daily',
  'adventure',
  'adventure/hoard',
  'adventure/daily',
  'challenge',
  'friends',
  `friends/${toPostCode(postBy('Ana', { date: localToday() }, { date: localToday(), game: 'wordle' }))}`,
  'lists',
  'backup',
  'twogg/challenge/x',
  'archive/twogg',
  'wordle/daily/2026-03-01',
  'twogg/daily?words=fr',
];
const MAKERS_ROUTES = [
  'lists',
  SHARED_LIST_ROUTE,
  'practice',
  'class/results',
  handInRoute('Ann'),
  handInRoute('Ben'),
  ...['show', 'print', 'package'].map((page) => `class/${page}/${LIST_ID}`),
  'editor',
  STORY_ROUTE,
];
/** The random actions must have written these kinds, or it didn't get far enough to show anything. */
const RUNS = [
  { seed: 'players', routes: PLAYERS_ROUTES, stores: ['round', 'session'] },
  {
    seed: 'teachers and authors',
    routes: MAKERS_ROUTES,
    stores: ['practice', 'classResults', 'match', 'stories'],
  },
];
const LINES = ['otter', 'stone', 'east', 'look'];
const KEYS = [...'aeinostw 1?', 'Enter', 'Enter', 'Enter', 'Escape', 'Tab', 'Backspace', 'ArrowUp'];

/** The middle of a control that a finger could reach, other than one that leaves the app. */
function pickControl(page: Page, choice: number) {
  return page.evaluate((choice) => {
    const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
    const points = [
      ...scope.querySelectorAll('button, a[href*="#/"], input, textarea, [data-letter]'),
    ]
      .map((control) => control.getBoundingClientRect())
      .map(({ x, y, width, height }) => [x + width / 2, y + height / 2] as const)
      .filter(([x, y]) => x > 0 && y > 0 && x < innerWidth && y < innerHeight);
    return points[Math.floor(choice * points.length)];
  }, choice);
}

/** Puts the focus in a one-line text box that is in reach, and says whether there was one. */
function focusTextBox(page: Page) {
  return page.evaluate(() => {
    const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
    const box = [...scope.querySelectorAll('input')].find(
      (input) => input.type === 'text' && input.checkVisibility(),
    );
    box?.focus();
    return box === document.activeElement;
  });
}

async function storedSaves(page: Page) {
  const entries = await page.evaluate(() => Object.entries<string>(localStorage));
  return new Map(entries.map(([key, text]) => [key.replace('wordhoard:/:', ''), JSON.parse(text)]));
}

type Saves = Awaited<ReturnType<typeof storedSaves>>;

/** Counts the questions that were answered yes, and the rounds that were given up or abandoned. */
async function watchLosses(page: Page) {
  const seen = { confirmed: 0, givenUp: new Set<string>() };
  await page.exposeFunction('onConfirmed', () => seen.confirmed++);
  await page.exposeFunction('onGivenUp', (round: string) => void seen.givenUp.add(round));
  await page.addInitScript(() => {
    const report = (name: string, ...values: string[]) => Reflect.get(window, name)(...values);
    addEventListener(
      'close',
      ({ target }) => (target as HTMLDialogElement).returnValue === 'yes' && report('onConfirmed'),
      true,
    );
    // “Who is there?” is a question too, and this is its yes.
    addEventListener(
      'click',
      ({ target }) =>
        (target as Element).closest('button')?.textContent.includes('start afresh') &&
        report('onConfirmed'),
      true,
    );
    // An abandoned round is stored for a moment only, before the next takes its place.
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
      setItem.call(this, key, text);
      const round = text.includes('"gaveUp":true') && JSON.parse(text).data;
      if (round.gaveUp) report('onGivenUp', `${key} ${round.id}`);
    };
  });
  return seen;
}

// These use `assert`, since each `expect` is a step, and Playwright slows down with every step.

/** Saving a draft turns it into the list of the same id. */
function assertDraftsKeptOrSaved(draftIds: string[], after: Saves) {
  const drafts = Object.keys(after.get('lists.drafts')?.data ?? {});
  const lists = (after.get('lists')?.data ?? []).map(({ id }: { id: string }) => id);
  for (const id of draftIds) assert([...drafts, ...lists].includes(id), `draft ${id} is gone`);
}

function assertStartsWith(now: unknown[], old: unknown[], name: string) {
  assert.deepEqual(now.slice(0, old.length), old, `${name} was rewritten`);
}

/** Every save still opens, no result, story or hand-in is gone, and a round or a transcript has only grown. */
function assertNothingLost(before: Saves, after: Saves, wasConfirmed: boolean) {
  for (const [name, stored] of after)
    assert(readVersioned(kindOf(name)!.format, stored).ok, `${name} doesn't open`);
  for (const [name, { data: old }] of before) {
    const now = after.get(name)?.data;
    if (wasConfirmed && now === undefined) continue;
    if (name === 'lists.drafts') {
      if (!wasConfirmed) assertDraftsKeptOrSaved(Object.keys(old), after);
      continue;
    }
    assert(now !== undefined, `${name} is gone`);
    if (name.endsWith('.results') || (/^(lists|adventure.stories)$/.test(name) && !wasConfirmed))
      assert(now.length >= old.length, `${name} has shrunk`);
    for (const handIn of kindOf(name) === KINDS.classResults && !wasConfirmed ? old.handIns : [])
      assert(
        now.handIns.some((kept: unknown) => isDeepStrictEqual(kept, handIn)),
        `${name} lost a hand-in`,
      );
    if (old.entries?.[0]) assertStartsWith(now.entries, old.entries, name);
    if (!old.guesses?.length) continue;
    if (now.id === old.id) assertStartsWith(now.guesses, old.guesses, name);
    else {
      const results = after.get(`${name.split('.')[0]}.results`).data;
      assert(
        results.some(({ id }: { id: string }) => id === old.id),
        `${name} left no result`,
      );
    }
  }
}

for (const { seed, routes, stores } of RUNS) {
  test(`1,000 random taps, double taps, keys, reloads and routes on the pages of ${seed} raise no error and lose nothing unasked`, async ({
    page,
  }) => {
    test.setTimeout(180_000);
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on(
      'console',
      (message) =>
        message.type() === 'error' && errors.push(`${message.text()} ${message.location().url}`),
    );
    page.on('filechooser', () => undefined);
    // Tab and Enter can reach the links in the credits, which leave the app.
    await page.addInitScript(() =>
      addEventListener('click', (event) => {
        if ((event.target as Element).closest('a:not([href*="#/"], [download])'))
          event.preventDefault();
      }),
    );
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const losses = await watchLosses(page);
    await storeList(page);
    // Random taps seldom get past this page's form.
    await page.goto(`./#/class/show/${LIST_ID}`);
    await page.reload();
    await button(page, 'Start the game').click();
    await page.goto(`./#/${routes[1]}`);
    const random = seededRandom(seed);
    let [saves, confirmed] = [await storedSaves(page), 0];
    const kindsWritten = new Set<string>();

    async function check() {
      const now = await storedSaves(page);
      assertNothingLost(saves, now, losses.confirmed > confirmed);
      assert(losses.givenUp.size <= losses.confirmed, 'a round was given up unasked');
      const written = [...now.keys()].filter(
        (name) => !isDeepStrictEqual(now.get(name), saves.get(name)),
      );
      for (const [kind, { names }] of Object.entries(KINDS))
        if (written.some((name) => names.test(name))) kindsWritten.add(kind);
      [saves, confirmed] = [now, losses.confirmed];
    }

    async function doubleTap([x, y]: readonly [number, number]) {
      await check();
      const asking = question(page).or(page.getByRole('group', { name: 'Who is there?' }));
      const [wasAsked, before] = [await asking.first().isVisible(), confirmed];
      await page.mouse.click(x, y);
      await page.evaluate(() => new Promise(requestAnimationFrame));
      await page.mouse.down({ clickCount: 2 });
      await page.mouse.up({ clickCount: 2 });
      await check();
      if (!wasAsked) expect(confirmed, 'a double tap answered its own question').toBe(before);
    }

    for (let action = 0; action < ACTIONS_PER_RUN; action++) {
      const [kind, choice] = [random(), random()];
      if (kind < 0.012) {
        await check();
        await page.reload();
        await check();
      } else if (kind < 0.05) {
        await page.evaluate(
          (route) => (location.hash = `/${route}`),
          randomItem(routes, () => choice),
        );
      } else if (kind < 0.12 && (await focusTextBox(page))) {
        await page.keyboard.insertText(randomItem(LINES, () => choice)!);
        await page.keyboard.press('Enter');
      } else if (kind < 0.6) await page.keyboard.press(randomItem(KEYS, () => choice)!);
      else {
        const point = await pickControl(page, choice);
        if (point) await (kind < 0.92 ? page.mouse.click(...point) : doubleTap(point));
      }
    }
    await check();
    expect(saves.size).toBeGreaterThan(3);
    expect([...kindsWritten]).toEqual(expect.arrayContaining(stores));
    expect(errors).toEqual([]);
  });
}

import { randomItem, seededRandom } from '@engine/random';
import { kindOf, KINDS } from '@engine/device/kinds';
import { readVersioned } from '@engine/storage/format';
import type { Page } from '@playwright/test';
import { handInRoute, LIST_ID, SHARED_LIST_ROUTE, storeList, STORY_ROUTE } from './support/links';
import { question } from './support/play';
import { expect, test } from './support/site';

const ACTIONS_PER_RUN = 1000;
const PLAYERS_ROUTES = [
  '',
  'twogg',
  'twogg/daily',
  'wordle',
  'wordle/daily',
  'adventure',
  'adventure/hoard',
  'challenge',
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
/** Each run must have stored these kinds, or it didn't get far enough to show anything. */
const RUNS = [
  { seed: 'players', routes: PLAYERS_ROUTES, stores: [KINDS.round, KINDS.session] },
  {
    seed: 'teachers and authors',
    routes: MAKERS_ROUTES,
    stores: [KINDS.practice, KINDS.classResults, KINDS.match, KINDS.stories],
  },
];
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

/** Saving a draft turns it into the list of the same id. */
function expectDraftsKeptOrSaved(draftIds: string[], after: Saves) {
  const drafts = Object.keys(after.get('lists.drafts')?.data ?? {});
  const lists = (after.get('lists')?.data ?? []).map(({ id }: { id: string }) => id);
  expect([...drafts, ...lists]).toEqual(expect.arrayContaining(draftIds));
}

/** Every save still opens, no result, story or hand-in is gone, and a round or a transcript has only grown. */
function expectNothingLost(before: Saves, after: Saves, wasConfirmed: boolean) {
  for (const [name, stored] of after)
    expect(readVersioned(kindOf(name)!.format, stored).ok, name).toBe(true);
  for (const [name, { data: old }] of before) {
    const now = after.get(name)?.data;
    if (wasConfirmed && now === undefined) continue;
    if (name === 'lists.drafts') {
      if (!wasConfirmed) expectDraftsKeptOrSaved(Object.keys(old), after);
      continue;
    }
    expect(now, name).toBeDefined();
    if (name.endsWith('.results') || (/^(lists|adventure.stories)$/.test(name) && !wasConfirmed))
      expect(now.length, name).toBeGreaterThanOrEqual(old.length);
    if (old.handIns && !wasConfirmed)
      expect(now.handIns).toEqual(expect.arrayContaining(old.handIns));
    if (old.entries?.[0]) expect(now.entries.slice(0, old.entries.length)).toEqual(old.entries);
    if (!old.guesses?.length) continue;
    if (now.id === old.id) expect(now.guesses.slice(0, old.guesses.length)).toEqual(old.guesses);
    else
      expect(after.get(`${name.split('.')[0]}.results`).data).toContainEqual(
        expect.objectContaining({ id: old.id }),
      );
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
    await page.goto(`./#/${routes[1]}`);
    await page.reload();
    const random = seededRandom(seed);
    let [saves, confirmed] = [await storedSaves(page), 0];
    const kindsStored = new Set<unknown>();

    async function check() {
      const now = await storedSaves(page);
      expectNothingLost(saves, now, losses.confirmed > confirmed);
      expect(losses.givenUp.size).toBeLessThanOrEqual(losses.confirmed);
      for (const name of now.keys()) kindsStored.add(kindOf(name));
      [saves, confirmed] = [now, losses.confirmed];
    }

    async function doubleTap([x, y]: readonly [number, number]) {
      await check();
      const [wasAsked, before] = [await question(page).isVisible(), confirmed];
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
      } else if (kind < 0.6) await page.keyboard.press(randomItem(KEYS, () => choice)!);
      else {
        const point = await pickControl(page, choice);
        if (point) await (kind < 0.92 ? page.mouse.click(...point) : doubleTap(point));
      }
    }
    await check();
    expect(saves.size).toBeGreaterThan(3);
    expect([...kindsStored]).toEqual(expect.arrayContaining(stores));
    expect(errors).toEqual([]);
  });
}

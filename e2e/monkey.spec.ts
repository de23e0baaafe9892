import { randomItem, seededRandom } from '@engine/random';
import { kindOf } from '@engine/backup/backup';
import { readVersioned } from '@engine/storage/format';
import type { Page } from '@playwright/test';
import { expect, test } from './support/site';

const ACTIONS_PER_RUN = 1000;
const ROUTES = [
  '',
  'twogg',
  'twogg/daily',
  'wordle',
  'wordle/daily',
  'adventure',
  'adventure/hoard',
  'challenge',
  'lists',
  'twogg/challenge/x',
];
const KEYS = [...'aeinostw 1?', 'Enter', 'Enter', 'Enter', 'Escape', 'Tab', 'Backspace', 'ArrowUp'];

/** The middle of a control that a finger could reach, other than one that leaves the app. */
function pickControl(page: Page, choice: number) {
  return page.evaluate((choice) => {
    const scope = document.querySelector('dialog[open]') ?? document;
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

/** Every save still opens, no result is gone, and a round has only grown or been counted. */
function expectNothingLost(before: Saves, after: Saves) {
  for (const [name, stored] of after)
    expect(readVersioned(kindOf(name)!.format, stored).ok, name).toBe(true);
  for (const [name, { data: old }] of before) {
    const now = after.get(name)?.data;
    expect(now, name).toBeDefined();
    if (name.endsWith('.results')) expect(now.length).toBeGreaterThanOrEqual(old.length);
    if (!old.guesses?.length) continue;
    if (now.id === old.id) expect(now.guesses.slice(0, old.guesses.length)).toEqual(old.guesses);
    else
      expect(after.get(`${name.split('.')[0]}.results`).data).toContainEqual(
        expect.objectContaining({ id: old.id }),
      );
  }
}

for (const seed of ['first', 'second']) {
  test(`the ${seed} 1,000 random taps, keys, reloads and routes raise no error and lose no save`, async ({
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
    await page.goto('./#/twogg');
    const random = seededRandom(seed);
    let saves = await storedSaves(page);

    for (let action = 0; action < ACTIONS_PER_RUN; action++) {
      const [kind, choice] = [random(), random()];
      if (kind < 0.012) {
        const before = await storedSaves(page);
        await page.reload();
        expectNothingLost(saves, before);
        expectNothingLost(before, (saves = await storedSaves(page)));
      } else if (kind < 0.05) {
        await page.evaluate(
          (route) => (location.hash = `/${route}`),
          randomItem(ROUTES, () => choice),
        );
      } else if (kind < 0.6) await page.keyboard.press(randomItem(KEYS, () => choice)!);
      else {
        const point = await pickControl(page, choice);
        if (point) await page.mouse.click(...point);
      }
    }
    expectNothingLost(saves, await storedSaves(page));
    expect(saves.size).toBeGreaterThan(3);
    expect(errors).toEqual([]);
  });
}

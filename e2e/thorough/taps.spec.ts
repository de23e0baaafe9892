import { SHORE_DEATH } from '@engine/adventure/testing/walkthroughs';
import type { Locator, Page } from '@playwright/test';
import {
  button,
  command,
  commandBox,
  expectAccessible,
  fixWords,
  guessBox,
  hintButton,
  key,
  open,
  question,
  saved,
  shown,
  status,
  tapLetters,
} from '../support/play';
import { expect, test } from '../support/site';

const level = (page: Page) => page.getByRole('combobox', { name: 'Difficulty' });

test.beforeEach(({ page }) => fixWords(page, 'jazz'));

test.describe('on a phone', () => {
  test.use({ hasTouch: true });

  /** The second tap comes once the page has changed, and is stamped as a real one would be. */
  async function doubleTap(page: Page, control: Locator, changed: Locator) {
    const { x, y, width, height } = (await control.boundingBox())!;
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    const input = await page.context().newCDPSession(page);
    const start = Date.now() / 1000;
    for (const timestamp of [start, start + 0.15]) {
      await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
      await input.send('Input.dispatchTouchEvent', {
        type: 'touchEnd',
        touchPoints: [],
        timestamp,
      });
      await expect(changed).toBeVisible();
    }
    await page.evaluate(() => new Promise((done) => setTimeout(done, 100)));
  }

  test('two taps on N at the ork die, and don’t restart', async ({ page }) => {
    await open(page, 'adventure');
    await command(page, ...SHORE_DEATH.slice(0, -1));
    await doubleTap(page, button(page, 'North'), shown(page, 'GAME OVER'));
    expect((await saved(page, 'adventure.story.shore')).state.ending).not.toBeNull();
  });

  test('two taps on the last letter leave the result in view', async ({ page }) => {
    await open(page, 'twogg');
    await page.evaluate(() => {
      document.body.addEventListener('click', () => (document.title += '!'));
    });
    await tapLetters(page, 'az');
    await doubleTap(page, key(page, 'j'), page.getByRole('heading', { name: 'jazz' }));
    await expect(page).toHaveTitle(/[^!]!{3}$/);
    await expect(status(page)).toContainText('You won');
  });

  test('two taps on Give up ask once, and answer nothing', async ({ page }) => {
    await open(page, 'twogg');
    await doubleTap(page, button(page, 'Give up'), question(page));
    await expect(button(page, 'Keep playing')).toBeFocused();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await expect(question(page)).toBeHidden();
    expect((await saved(page, 'twogg.free')).gaveUp).toBe(false);
  });

  test('two taps on W go west twice', async ({ page }) => {
    await open(page, 'adventure');
    await doubleTap(page, button(page, 'West'), shown(page, 'west', { exact: true }).first());
    expect((await saved(page, 'adventure.story.shore')).state.turns).toBe(2);
  });
});

test.describe('on a desktop', () => {
  test.use({ viewport: { width: 1280, height: 800 } });

  test('typing after choosing a difficulty is a guess', async ({ page }) => {
    await open(page, 'twogg');
    await level(page).focus();
    await level(page).selectOption('hard');
    await expect.poll(async () => (await saved(page, 'twogg.free')).filter.difficulty).toBe('hard');
    await page.keyboard.type('em');
    await expect(key(page, 'm')).toHaveAccessibleName('M, miss');
    await expect(level(page)).toHaveValue('hard');
  });

  test('the arrow keys go on choosing, and then letters go to the box', async ({ page }) => {
    await open(page, 'wordle');
    await level(page).selectOption('easy');
    await level(page).focus();
    for (const next of ['medium', 'hard']) {
      await page.keyboard.press('ArrowDown');
      await expect
        .poll(async () => (await saved(page, 'wordle.free')).filter.difficulty)
        .toBe(next);
    }
    await page.keyboard.type('emu');
    await expect(guessBox(page)).toHaveValue('emu');
    await expect(level(page)).toHaveValue('hard');
  });

  for (const [game, box] of [
    ['wordle', guessBox],
    ['adventure', commandBox],
  ] as const) {
    test(`typing after a click on Hint, or after a dialog, goes to ${game}`, async ({ page }) => {
      await open(page, game);
      await hintButton(page).click();
      await page.keyboard.type('lo');
      await button(page, 'How to play').click();
      await page.keyboard.type('x');
      await button(page, 'Close').click();
      await page.keyboard.type('ok');
      await expect(box(page)).toHaveValue('look');
    });
  }
});

test('a tap on a page that is not yet rendered acts on the rendered page', async ({ page }) => {
  const errors: string[] = [];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.clock.install({ time: new Date(2026, 11, 25, 12) });
  await page.goto('./');
  const archive = page.getByRole('link', { name: 'Archive' });
  await expect(archive).toBeVisible();
  // Angular renders on a timer or a frame, so the archive is created and stays unbound.
  await page.clock.pauseAt(new Date(2026, 11, 25, 13));
  await archive.press('Enter');
  const earlier = page.locator('app-calendar button').first();
  await expect(earlier).toBeVisible();
  await expect(page.locator('app-calendar')).not.toContainText('December');
  const { x, y, width, height } = (await earlier.boundingBox())!;
  await page.mouse.click(x + width / 2, y + height / 2);
  await page.clock.resume();
  expect(errors).toEqual([]);
  await expect(page.locator('app-calendar')).toContainText('November 2026');
});

import AxeBuilder from '@axe-core/playwright';
import { expect, type FrameLocator, type Locator, type Page } from '@playwright/test';

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const hintButton = (page: Page) => page.getByRole('button', { name: /^Hint/ });
export const key = (page: Page, letter: string) =>
  page.getByRole('button', { name: new RegExp(`^${letter}(,|$)`, 'i') });
export const guessBox = (page: Page) => page.getByRole('textbox', { name: 'Your guess' });
export const guesses = (page: Page) =>
  page.getByRole('list', { name: 'Guesses' }).getByRole('listitem');
export const commandBox = (page: Page) => page.getByRole('textbox', { name: 'Command' });
export const status = (page: Page) => page.getByRole('status');
/** A text on the page, and not the copy that is there for a moment, for a screen reader. */
export const shown = (
  within: Page | FrameLocator | Locator,
  text: string | RegExp,
  options?: { exact: boolean },
) => within.getByText(text, options).locator(':scope:not(.announcer)');
export const question = (page: Page) => page.getByRole('alertdialog');

/** Opens a game and waits until it can be played. */
export async function open(page: Page, route: string, site = './') {
  const [before] = await page.getByRole('main').elementHandles();
  const from = page.url();
  await page.goto(`${site}#/${route}`);
  // A page stays up until the next one's code has loaded. After a full load its handle is dead.
  if (page.url() !== from) await before?.waitForElementState('hidden').catch(() => undefined);
  await expect(key(page, 'a').or(guessBox(page)).or(commandBox(page)).first()).toBeVisible();
}

/** Makes the API give these words in turn, and then the last one again. */
export async function fixWords(page: Page, ...words: string[]) {
  let drawn = 0;
  await page.context().route(/\/api\/word(\?|$)/, (route) => {
    const word = words[Math.min(drawn++, words.length - 1)];
    return route.fulfill({ json: { word, definition: 'What the test means', list: 'english' } });
  });
}

export function saved(page: Page, name: string) {
  return page.evaluate((name) => {
    const text = localStorage.getItem(`wordhoard:${new URL('.', location.href).pathname}:${name}`);
    return text && JSON.parse(text).data;
  }, name);
}

export async function savedWord(page: Page, name: string): Promise<string> {
  return (await saved(page, name)).word;
}

export async function tapLetters(page: Page, letters: Iterable<string>) {
  for (const letter of letters) await key(page, letter).click();
}

export async function guess(page: Page, ...words: string[]) {
  for (const word of words) {
    await guessBox(page).fill(word);
    await guessBox(page).press('Enter');
    await expect(page.locator('form [aria-busy=true]')).toHaveCount(0);
  }
}

export async function giveUp(page: Page) {
  await button(page, 'Give up').click();
  await button(page, 'Yes, give up').click();
  await expect(question(page)).toBeHidden();
}

/** For a game that is under way, which makes New game ask. */
export async function abandonGame(page: Page) {
  await button(page, 'New game').click();
  await button(page, 'Yes, leave it').click();
  await expect(question(page)).toBeHidden();
}

export async function command(page: Page, ...commands: readonly string[]) {
  for (const typed of commands) {
    await commandBox(page).fill(typed);
    await commandBox(page).press('Enter');
  }
}

/** Opens a game and turns a setting on. */
export async function setting(page: Page, game: string, label: string | RegExp, site?: string) {
  await open(page, game, site);
  await button(page, 'Settings').click();
  await page.getByRole('checkbox', { name: label }).check();
  await button(page, 'Close').click();
}

/** Agrees to see it, if it could give the word away. */
export async function solverMove(page: Page) {
  const [move, agree] = [shown(page, /Try “/), button(page, 'Yes, show it')];
  await hintButton(page).click();
  await expect(move.or(agree)).toBeVisible();
  if (await agree.isVisible()) await agree.click();
  return /“(.+?)”/.exec((await move.textContent())!)![1]!;
}

/** The numbers at the top of the statistics. */
export async function figures(page: Page) {
  await button(page, 'Statistics').click();
  await expect(page.getByRole('term').first()).toBeVisible();
  const names = await page.getByRole('term').allTextContents();
  const numbers = await page.getByRole('definition').allTextContents();
  await button(page, 'Close').click();
  return Object.fromEntries(names.map((name, place) => [name, Number(numbers[place])]));
}

export function wrongLetters(word: string) {
  return [...'zqxjkvbpygfwmucldrhsnioate'].filter((letter) => !word.includes(letter)).slice(0, 8);
}

/** In both themes, which differ only in their colours. */
export async function expectAccessible(page: Page, part = 'html') {
  // The router adds a page's elements a moment before Angular fills them in, though none is painted.
  await expect(page.locator('h1:empty')).toHaveCount(0);
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const axe = new AxeBuilder({ page }).setLegacyMode().include(part);
    if (colorScheme === 'dark') axe.withRules(['color-contrast', 'link-in-text-block']);
    const { violations } = await axe.analyze();
    expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
  }
}

export function overflow(page: Page) {
  return page.evaluate(() => {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
    return { across: scrollWidth - clientWidth, down: scrollHeight - clientHeight };
  });
}

export async function onDay(date: string, ...pages: Page[]) {
  for (const page of pages) await page.clock.setSystemTime(`${date}T10:00:00`);
}

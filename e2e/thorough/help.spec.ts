import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import {
  button,
  fixWords,
  giveUp,
  guess,
  guessBox,
  guesses,
  hintButton,
  key,
  open,
  question,
  saved,
  savedWord,
  setting,
  shown,
  solverMove,
  status,
  tapLetters,
} from '../support/play';
import { startWordhoard } from '../support/servers';
import { expect, test } from '../support/site';

const hints = (page: Page) => page.getByRole('group', { name: 'Hints' });

test('hints come in steps, and the solver wins with screened words only', async ({ page }) => {
  const answers = readFileSync('wordlists/english/answers.tsv', 'utf8').match(/^\w+/gm);
  await fixWords(page, 'lantern');
  await open(page, 'wordle');
  for (const text of ['What the test means', 'Letter 1 is L.']) {
    await hintButton(page).click();
    await expect(hints(page)).toContainText(text);
  }
  await guess(page, 'mist');
  let moves = 0;
  for (let move = ''; move !== 'lantern'; moves++) {
    move = await solverMove(page);
    expect(answers).toContain(move);
    await guess(page, move);
  }
  await expect(shown(page, `${moves + 2} hints used`)).toBeVisible();
  await button(page, 'Review').click();
  await expect(page.getByRole('img', { name: /^Words left: \d+/ })).toBeVisible();
  await expect(page.getByRole('list', { name: 'Your moves' }).getByRole('listitem')).toHaveCount(
    moves + 1,
  );
});

test('the page takes a guess while a hint is being worked out', async ({ page, context }) => {
  await context.route(/worker-/, () => undefined);
  await setting(page, 'twogg', 'Evil');
  await tapLetters(page, 'z');
  await hintButton(page).click();
  await tapLetters(page, 'q');
  await expect(status(page)).toContainText('Q is a miss');
  await expect(hintButton(page)).toHaveAttribute('aria-busy', 'true');
});

test('words left, the assist and the solver know the letter hints and the colours', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await fixWords(page, 'choir');
  await setting(page, 'wordle', 'Colour the letters');
  await guess(page, 'chair');
  await hintButton(page).click();
  await expect(hints(page)).toContainText('What the test means');
  for (const text of ['Letter 3 is O.', 'Try “choir”. It is the only']) {
    await hintButton(page).click();
    await expect(question(page)).toContainText('away');
    await button(page, 'Yes, show it').click();
    await expect(hints(page)).toContainText(text);
  }
  await expect(hintButton(page)).toHaveAccessibleName('Hint: none left');
  const row = [hintButton(page), button(page, 'Words left'), button(page, 'New game')];
  const boxes = await Promise.all(row.map((part) => part.boundingBox()));
  expect(new Set(boxes.map((box) => box!.y)).size).toBe(1);
  await expect(page.getByRole('group', { name: 'Letters in place' })).toHaveText(
    /C\s*H\s*O\s*I\s*R/,
  );
  await button(page, 'Words left').click();
  await expect(shown(page, '1 word left.')).toBeVisible();
});

test('real words only refuses the rest, but never the target', async ({ page }) => {
  await fixWords(page, 'zorble');
  await setting(page, 'wordle', 'Real words only');
  await guess(page, 'aeiou');
  await expect(status(page)).toContainText('not in the dictionary');
  await expect(guessBox(page)).toHaveValue('aeiou');
  await guess(page, 'colours', 'zorble');
  await expect(status(page)).toContainText('You won in 2');
});

test('a length range goes to the API', async ({ page }) => {
  await open(page, 'wordle');
  await button(page, 'Settings').click();
  await page.getByLabel('Shortest word').selectOption('11 letters');
  await page.getByLabel('Longest word').selectOption('11 letters');
  await expect
    .poll(async () => (await saved(page, 'wordle.free')).filter)
    .toEqual({ minLength: 11, maxLength: 11 });
  expect(await savedWord(page, 'wordle.free')).toHaveLength(11);
});

test('a range that no word fits is explained', async ({ page }) => {
  // The first release offered this length.
  await page.addInitScript(() =>
    localStorage.setItem('wordhoard:/:wordle.settings', '{"version":1,"data":{"minLength":20}}'),
  );
  await page.goto('./#/wordle');
  await expect(page.getByRole('alert')).toContainText('widen the lengths');
});

test('evil Wordle dodges its own word, across a reload, and keeps its clues', async ({ page }) => {
  await setting(page, 'wordle', 'Fully evil');
  await expect(shown(page, 'Evil', { exact: true })).toBeVisible();
  await guess(page, await savedWord(page, 'wordle.free'));
  await expect(guesses(page)).toHaveCount(1);
  const clue = await guesses(page).first().textContent();
  await page.reload();
  await guess(page, 'stone');
  await expect(guesses(page)).toHaveCount(2);
  await giveUp(page);
  await expect(guesses(page).first()).toHaveText(clue!);
  await expect(page.locator('app-outcome p')).not.toBeEmpty();
  expect(await saved(page, 'wordle.results')).toMatchObject([{ kind: 'evil', won: false }]);
});

test('evil games, hints and reviews work on five words with phrases and accents', async ({
  page,
}) => {
  const server = await startWordhoard(['--wordlist', 'e2e/fixtures/week-one.txt']);
  try {
    for (const [game, play] of [
      ['wordle', guess],
      ['twogg', tapLetters],
    ] as const) {
      await setting(page, game, /^(Fully evil|Evil)/, server.url);
      await expect(shown(page, 'Evil', { exact: true }).first()).toBeVisible();
      await play(page, 'q');
      await expect(status(page)).toContainText(/^q/i);
      while (await hintButton(page).isVisible()) {
        const before = await status(page).textContent();
        await play(page, await solverMove(page));
        await expect(status(page)).not.toHaveText(before!);
      }
      await expect(status(page)).toContainText('You won');
      await button(page, 'Review').click();
      await expect(page.getByRole('img', { name: /^Words left: \d/ })).toBeVisible();
    }
  } finally {
    await server.stop();
  }
});

test('a screen reader hears each result once, and blanks with their position', async ({ page }) => {
  await fixWords(page, 'jazz');
  await open(page, 'twogg');
  await tapLetters(page, 'a');
  await expect(
    page
      .locator(':is([role=status], [role=alert], [aria-live]):not([aria-live=off])')
      .filter({ hasText: /\S/ }),
  ).toHaveText([/^(The word has 4 letters\. Pick one\. )?A is a hit, in place 2\.\s$/]);
  await expect(page.getByRole('list', { name: 'The word' })).toMatchAriaSnapshot(`
    - listitem: "1: blank"
    - listitem: "2: A"
  `);
});

test('in forced colours, every state keeps a shape of its own', async ({ page }) => {
  const shapes = (...parts: Locator[]) =>
    Promise.all(
      parts.map((part) =>
        part.evaluate((element) => {
          const { borderRadius, borderTopStyle } = getComputedStyle(element);
          return `${borderRadius} ${borderTopStyle}`;
        }),
      ),
    );
  await page.emulateMedia({ forcedColors: 'active' });
  await fixWords(page, 'jazz');
  await open(page, 'twogg');
  await tapLetters(page, 'aq');
  await expect(status(page)).toContainText('Q is a miss');
  expect(new Set(await shapes(key(page, 'a'), key(page, 'q'), key(page, 'b'))).size).toBe(3);
  await setting(page, 'wordle', 'Colour the letters');
  await guess(page, 'zap');
  await expect(guesses(page)).toContainText(['Z in, A placed, P out']);
  expect(new Set(await shapes(...(await guesses(page).locator('[data-letter]').all()))).size).toBe(
    3,
  );
});

async function tabTo(page: Page, name: string) {
  const isFocused = () =>
    button(page, name).evaluate((element) => element === document.activeElement);
  for (let presses = 0; presses < 50 && !(await isFocused()); presses++)
    await page.keyboard.press('Tab');
  await expect(button(page, name)).toBeFocused();
  await page.keyboard.press('Enter');
}

for (const [game, keys] of [
  ['twogg', 'jaz'],
  ['wordle', 'stone\njazz\n'],
] as const) {
  test(`a whole game of ${game} by keyboard alone`, async ({ page }) => {
    await fixWords(page, 'jazz');
    await open(page, game);
    await page.keyboard.type(keys);
    await expect(status(page)).toContainText('You won');
    await tabTo(page, 'Review');
    await expect(page.getByRole('list', { name: 'Your moves' })).toBeVisible();
    await page.keyboard.press('Escape');
    await tabTo(page, 'New game');
    await tabTo(page, 'Hint: meaning');
    await expect(hints(page)).toContainText('What the test means');
    await tabTo(page, 'Give up');
    await tabTo(page, 'Yes, give up');
    await expect(page.locator('app-outcome')).toBeVisible();
    await expect(shown(page, 'What the test means')).toBeVisible();
  });
}

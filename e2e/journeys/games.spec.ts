import { SHORE_DEATH, SHORE_WIN } from '@engine/adventure/testing/walkthroughs';
import { definitionOf } from '../support/definitions';
import {
  button,
  command,
  commandBox,
  guess,
  guesses,
  key,
  open,
  savedWord,
  shown,
  status,
  tapLetters,
  wrongLetters,
} from '../support/play';
import { expect, test } from '../support/site';

for (const host of ['server', 'static'] as const) {
  test.describe(`on the ${host} host`, () => {
    test.use({ host });

    test('each game is one tap from home', async ({ page }) => {
      for (const name of ['TWoGG', 'Slightly-Evil Wordle', 'Adventure']) {
        await page.goto('./');
        await page.getByRole('link', { name, exact: true }).click();
        await expect(page).toHaveTitle(`${name} · Wordhoard`);
      }
    });

    test('TWoGG is won across a reload, and shows the meaning', async ({ page }) => {
      await open(page, 'twogg');
      const word = await savedWord(page, 'twogg.free');
      const [first, ...rest] = new Set(word);
      await tapLetters(page, first!);
      await page.reload();
      await expect(key(page, first!)).toHaveAccessibleName(`${first!.toUpperCase()}, hit`);
      await tapLetters(page, rest);
      await expect(status(page)).toHaveText(`You won, with 0 misses! The word was ${word}.`);
      await expect(page.locator('app-outcome p')).toHaveText(definitionOf(word));
    });

    test('TWoGG is lost at the eighth miss', async ({ page }) => {
      await open(page, 'twogg');
      const word = await savedWord(page, 'twogg.free');
      const misses = wrongLetters(word);
      await tapLetters(page, misses.slice(0, 7));
      await expect(status(page)).toContainText('1 balloon left');
      await page.keyboard.press(misses[7]!);
      await expect(status(page)).toHaveText(`You lost. The word was ${word}.`);
      await expect(page.locator('app-balloonist')).toContainText(
        misses.sort().join(' ').toUpperCase(),
      );
    });

    test('Wordle is won across a reload', async ({ page }) => {
      await open(page, 'wordle');
      const word = await savedWord(page, 'wordle.free');
      await guess(page, `${word}s`);
      await page.reload();
      await expect(guesses(page)).toHaveText([
        new RegExp(`${word}s.*${word.length} in the word.*${word.length} in place.*too long`),
      ]);
      await guess(page, word);
      await expect(status(page)).toContainText('You won in 2 guesses');
      await expect(page.locator('app-outcome p')).not.toBeEmpty();
    });

    test('shore is won across a reload', async ({ page }) => {
      await open(page, 'adventure');
      await command(page, ...SHORE_WIN.slice(0, 6));
      await page.reload();
      await command(page, ...SHORE_WIN.slice(6));
      await expect(page.getByRole('log')).toContainText('YOU WIN');
    });

    test('the ork eats the player, and undo takes it back', async ({ page }) => {
      await open(page, 'adventure');
      await command(page, ...SHORE_DEATH);
      await expect(page.getByRole('log')).toContainText('GAME OVER');
      await button(page, 'Undo').click();
      await expect(button(page, 'South')).toBeVisible();
    });
  });
}

test('the adventure has a compass, an inventory and a command history', async ({ page }) => {
  await open(page, 'adventure');
  await button(page, 'East').click();
  await button(page, 'key').click();
  await button(page, 'Take key').click();
  await expect(page.getByRole('region', { name: 'Inventory' })).toContainText('key');
  await commandBox(page).fill('half a thou');
  for (const [arrow, text] of [
    ['ArrowUp', 'take key'],
    ['ArrowUp', 'east'],
    ['ArrowDown', 'take key'],
    ['ArrowDown', 'half a thou'],
  ] as const) {
    await commandBox(page).press(arrow);
    await expect(commandBox(page)).toHaveValue(text);
  }
});

test('TWoGG starts easy, and asks the API for the chosen level', async ({ page }) => {
  const easy = page.waitForRequest(/api\/word\?list=english&difficulty=easy&familiarity=child$/);
  await open(page, 'twogg');
  await easy;
  const hard = page.waitForResponse(/api\/word\?list=english&difficulty=hard$/);
  await page.getByRole('combobox', { name: 'Difficulty' }).selectOption('hard');
  const { word } = await (await hard).json();
  await expect.poll(() => savedWord(page, 'twogg.free')).toBe(word);
});

test('a word that was left stays shown above the new board', async ({ page }) => {
  await open(page, 'wordle');
  const word = await savedWord(page, 'wordle.free');
  await guess(page, 'aeiou');
  await button(page, 'New game').dblclick();
  await button(page, 'Yes, leave it').dblclick();
  await expect(shown(page, `The last word was ${word}`)).toBeVisible();
  await expect(guesses(page)).toHaveCount(0);
});

test('with no API, the first story is played without the word list, as the size budget assumes', async ({
  page,
  staticUrl,
}) => {
  await page.route(/data\/english\//, () => undefined);
  await open(page, 'adventure', staticUrl);
  await command(page, 'e', 't key');
  await expect(page.getByRole('log')).toContainText('Taken.');
});

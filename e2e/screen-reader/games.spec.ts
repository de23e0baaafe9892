import { SHORE_WIN } from '@engine/adventure/testing/walkthroughs';
import type { Page } from '@playwright/test';
import { fixWords, open } from '../support/play';
import { expect, test } from './fixtures';

test('TWoGG takes letters at once, and says where each hit stands', async ({ page, listener }) => {
  await fixWords(page, 'science');
  await open(page, 'twogg');
  await listener.hearsOnLoad('The word has 7 letters. Pick one.');
  // In browse mode, E would go to the next text box and K to the next link.
  await listener.press('e');
  await listener.hears('E is a hit, in places 4, 7.');
  await listener.press('k');
  await listener.hears('K is a miss. 7 balloons left.');
  for (const again of ['k', 'k']) {
    await listener.press(again);
    await listener.hears('You already guessed that letter!');
  }
  for (const [letter, places] of Object.entries({ s: 'place 1', c: 'places 2, 6', i: 'place 3' })) {
    await listener.press(letter);
    await listener.hears(`${letter.toUpperCase()} is a hit, in ${places}.`);
  }
  await listener.press('n');
  await listener.hears('You won, with 1 miss! The word was science.', 'What the test means.');
});

test('TWoGG takes letters at once when it is opened from home, and after reloads', async ({
  page,
  listener,
}) => {
  await fixWords(page, 'science');
  await page.goto('./#/backup');
  await expect(page.getByRole('main')).toBeVisible();
  await page.goto('./#/');
  await listener.hearsOnLoad('Wordhoard.');
  await page.getByRole('link', { name: 'TWoGG', exact: true }).focus();
  await listener.hears('TWoGG link heading level 2.');
  await listener.press('Return');
  // The page's name comes before the box if the word is slow to arrive.
  await listener.hears(
    /(Type a letter entry\. TWoGG\.|TWoGG\. Type a letter entry\.)/,
    'The word has 7 letters. Pick one.',
  );
  for (const [misses, letter] of [...'kbhlu'].entries()) {
    await listener.press(letter);
    const result = `${letter.toUpperCase()} is a miss. ${7 - misses} balloons left.`;
    await listener.hears(result);
    await page.reload();
    await listener.hearsOnLoad(result);
  }
});

test('Wordle says each clue, and warns only once the typing stops', async ({ page, listener }) => {
  await fixWords(page, 'science');
  await open(page, 'wordle');
  await listener.hearsOnLoad('Any letters will do for a first guess.');
  await listener.enter('computer');
  await listener.hears('computer: 2 in the word, 1 in place, too long.');
  await listener.type('scone');
  await listener.hears(/Can’t be the word[^.]*\./);
  await listener.press('Return');
  await listener.hears('scone: 4 in the word, 2 in place, too short.');
  await listener.enter('science');
  await listener.hears('You won in 3 guesses! The word was science.', 'What the test means.');
});

test('the adventure reads each reply in order, and a return only the last', async ({
  page,
  listener,
}) => {
  await open(page, 'adventure');
  await listener.hearsOnLoad(...(await newestReply(page)));
  for (const [turn, command] of SHORE_WIN.entries()) {
    await listener.enter(command);
    await expect(replies(page)).toHaveCount(turn + 2);
    await listener.hears(...(await newestReply(page)));
    if (command !== 't shell') continue;
    await page.reload();
    await listener.hearsOnLoad('Rock Pools.', 'Taken.');
  }
  await expect(replies(page).last()).toContainText('YOU WIN');
});

const replies = (page: Page) => page.getByRole('log').locator('.entry-block');

/** As the page shows it, with the full stop that a heading gets when it is spoken. */
async function newestReply(page: Page) {
  const lines = await replies(page).last().locator('p:not(.typed)').allTextContents();
  return lines.map((line) => line.replace(/[\p{L}\p{N}]$/u, '$&.'));
}

import { button, key, open, saved, savedWord, shown, status, tapLetters } from '../support/play';
import { type RunningServer, startWordhoard } from '../support/servers';
import { expect, test } from '../support/site';

let server: RunningServer;
test.beforeAll(async () => {
  server = await startWordhoard(['--wordlist', 'e2e/fixtures/week-one.txt']);
});
test.afterAll(() => server.stop());

test('a served list is played whole, with no repeat, on a keyboard that has its letters', async ({
  page,
}) => {
  await open(page, 'twogg', server.url);
  const words: string[] = [];
  while (words.length < 5) {
    const { word, definition } = await saved(page, 'twogg.free');
    words.push(word);
    await tapLetters(page, new Set(word.normalize('NFD').match(/\p{L}/gu)));
    await expect(status(page)).toContainText('You won');
    await expect(shown(page, definition)).toBeVisible();
    if (words.length < 5) await button(page, 'New game').click();
    else {
      await button(page, 'See your score').click();
      await expect(page.getByRole('heading', { name: '5 of 5' })).toBeVisible();
      await button(page, 'Start again').click();
      await page.getByRole('alertdialog').getByRole('button', { name: 'Start again' }).click();
    }
    await expect(status(page)).toContainText('Pick one');
  }
  expect(words.sort()).toEqual(['café', 'ice cream', "o'clock", 'otter', 'straße']);
});

test('the player can choose another list', async ({ page }) => {
  await open(page, 'wordle', server.url);
  await page.getByRole('combobox', { name: 'Word list' }).selectOption('english');
  await expect.poll(async () => (await saved(page, 'wordle.free')).list).toBe('english');
});

test('with the API away, the cached copy of the list goes on', async ({ page }) => {
  await open(page, 'twogg', server.url);
  const first = await savedWord(page, 'twogg.free');
  await page.route(/api\//, (route) => route.abort());
  await button(page, 'New game').click();
  await expect.poll(() => savedWord(page, 'twogg.free')).not.toBe(first);
  expect((await saved(page, 'twogg.free')).list).toBe('week-one');
});

test('with no copy, the built-in list is offered and not slipped in', async ({ page }) => {
  await page.route(/api\//, (route) => route.abort());
  await page.goto(`${server.url}#/twogg`);
  await expect(page.getByRole('alert')).toContainText('can’t be reached');
  await button(page, 'Play the built-in list').click();
  await expect(key(page, 'a')).toBeVisible();
});

import {
  button,
  figures,
  fixWords,
  giveUp,
  guess,
  guesses,
  open,
  saved,
  savedWord,
  shown,
  status,
  tapLetters,
} from '../support/play';
import { expect, test } from '../support/site';

test.use({ timezoneId: 'America/New_York' });

for (const [date, hours, midnight] of [
  ['2027-03-14', 23, '2027-03-14T00:00:30-05:00'],
  ['2027-11-07', 25, '2027-11-07T00:00:30-04:00'],
] as const) {
  test(`the word changes at the player’s midnight on a ${hours}-hour day`, async ({ page }) => {
    await page.clock.install({ time: midnight });
    await open(page, 'twogg/daily');
    await page.clock.fastForward((hours * 60 - 2) * 60_000);
    expect((await saved(page, 'twogg.daily')).date).toBe(date);
    await page.clock.fastForward('02:00');
    await expect.poll(async () => (await saved(page, 'twogg.daily')).date).not.toBe(date);
  });

  test(`a finished daily counts down all ${hours} hours of such a day`, async ({ page }) => {
    await page.clock.setFixedTime(midnight);
    await open(page, 'twogg/daily');
    await giveUp(page);
    await expect(shown(page, `${hours} h 0 min to the next daily`)).toBeVisible();
  });
}

test('the daily is the same with no API, is scored once, and leaves free play alone', async ({
  page,
  staticUrl,
  request,
}) => {
  await page.clock.install({ time: '2027-01-05T12:00:00-05:00' });
  const { word, definition } = await (await request.get('api/daily?date=2027-01-05')).json();
  await open(page, 'wordle', staticUrl);
  await guess(page, 'aeiou');
  await open(page, 'wordle/daily', staticUrl);
  await guess(page, word);
  await expect(shown(page, definition)).toBeVisible();
  await page.reload();
  await expect(status(page)).toContainText('You won in 1 guess');
  expect(await figures(page)).toMatchObject({ Played: 1, Streak: 1 });
  await page.getByRole('link', { name: 'Free play' }).click();
  await expect(guesses(page)).toHaveText([/aeiou/]);
});

test('with no clipboard, the result is shown selected, and gives no letter away', async ({
  page,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, 'clipboard', { value: undefined });
    Object.defineProperty(document, 'execCommand', { value: () => false });
  });
  await fixWords(page, 'jazz');
  await open(page, 'twogg');
  await tapLetters(page, 'qjaz');
  await button(page, 'Share').click();
  await expect(shown(page, 'Copy it by hand')).toBeVisible();
  await expect
    .poll(() => page.evaluate(() => getSelection()?.toString()))
    .toMatch(
      /^TWoGG: won with 1 miss, 6 under par\n💥🎈🎈🎈\n🔵⚪{6}⛳\n\S+#\/twogg\/challenge\/\S+$/u,
    );
});

test('a challenge carries its word, and a broken link keeps the game in progress', async ({
  page,
}) => {
  await page.goto('./#/challenge/wordle');
  await page.getByRole('textbox', { name: 'Your word' }).fill('Zorblé');
  await button(page, 'Make the link').click();
  const link = await page.getByRole('textbox', { name: 'The link' }).inputValue();
  await open(page, 'wordle');
  const free = await savedWord(page, 'wordle.free');
  await page.goto(link);
  await expect(shown(page, 'in no list')).toBeVisible();
  await guess(page, 'stone');
  await page.goto(link.slice(0, -3));
  await expect(page.getByRole('alert')).toContainText('cut short or altered');
  await page.goto(link);
  await guess(page, 'zorble');
  await expect(status(page)).toContainText('You won in 2');
  expect(await savedWord(page, 'wordle.free')).toBe(free);
  expect(await saved(page, 'wordle.results')).toMatchObject([{ kind: 'challenge' }]);
});

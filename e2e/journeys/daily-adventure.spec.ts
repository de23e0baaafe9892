import { followHints, outcome } from '../support/daily-adventure';
import { linkIn, share, tableOf } from '../support/friends';
import { visitOnce } from '../support/offline';
import {
  button,
  commandBox,
  expectAccessible,
  open,
  overflow,
  saved,
  shown,
} from '../support/play';
import { expect, test } from '../support/site';

/** A Monday, whose story is the shortest. */
const DATE = '2027-01-04';
const NOON = `${DATE}T12:00:00`;

test('a daily story is won by hints, shared, counted and opened in the editor', async ({
  page,
  newProfile,
}) => {
  // Each of some forty moves takes a hint or three.
  test.slow();
  await page.clock.setSystemTime(NOON);
  await page.goto('./');
  await page.getByRole('link', { name: 'Daily story' }).click();
  await expect(shown(page, /^0 moves · par \d+$/)).toBeVisible();
  await expect(button(page, 'Open in the editor')).toBeHidden();
  expect(await overflow(page)).toEqual({ across: 0, down: 0 });
  await followHints(page, DATE, 3);
  await page.reload();
  await expect(shown(page, /^3 moves · par \d+$/)).toBeVisible();
  await followHints(page, DATE);
  await expect(outcome(page)).toContainText('1 day streak');
  expect(await overflow(page)).toEqual({ across: 0, down: 0 });
  await expectAccessible(page);

  const [{ tally }] = await saved(page, 'adventure.results');
  const text = await share(page, 'Ana');
  expect(text).toBe(
    `Adventure #369: won with ${tally.moves} moves and ${tally.hints} hints\n${linkIn(text)}`,
  );
  const friend = await newProfile();
  await friend.clock.setSystemTime(NOON);
  await friend.goto(linkIn(text));
  await expect(shown(friend, `To beat: Ana, ${tally.moves} moves`)).toBeVisible();
  await expect(commandBox(friend)).toBeVisible();
  await friend.goto(linkIn(text).replace(/#.*/, '#/friends?words=de'));
  await expect
    .poll(() => tableOf(friend, 'Today'))
    .toContainEqual(['Ana', '–', '–', `${tally.moves} moves ${tally.hints} hints 1 point`, '1']);

  await page.getByRole('link', { name: 'Wordhoard home' }).click();
  await page.getByRole('link', { name: /1-day streak.*archive of Adventure/ }).click();
  await page.getByRole('link', { name: `2027: Won in ${tally.moves} moves` }).click();
  await button(page, 'Open in the editor').dblclick();
  await expect(page.getByRole('textbox', { name: 'Story' })).toContainText('version: 3');
  await expect(shown(page, /is fair/i).first()).toBeAttached();
  expect(await saved(page, 'adventure.stories')).toMatchObject([
    { yaml: expect.stringContaining('\nrooms:\n') },
  ]);
});

test.describe('with no API', () => {
  test.use({ serviceWorkers: 'allow' });

  test('any day’s story has its par and its hints offline, after a visit to another game', async ({
    page,
    context,
    staticUrl,
  }) => {
    await visitOnce(page, staticUrl);
    await context.setOffline(true);
    const later = await context.newPage();
    await open(later, 'adventure/daily/2026-03-04', staticUrl);
    await expect(shown(later, /^0 moves · par \d+$/)).toBeVisible();
    await followHints(later, '2026-03-04', 1);
    await expect(shown(later, /^1 move · par \d+$/)).toBeVisible();
  });
});

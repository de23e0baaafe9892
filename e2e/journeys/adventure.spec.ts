import { readFile } from 'node:fs/promises';
import { HOARD_WIN, SHORE_WIN } from '@engine/adventure/testing/walkthroughs';
import type { Page, Route } from '@playwright/test';
import { button, command, commandBox, open, saved, shown } from '../support/play';
import { startWordhoard } from '../support/servers';
import { expect, test } from '../support/site';

const log = (page: Page) => page.getByRole('log');
const newest = (page: Page) => log(page).locator('.entry-block').last();

const WAYS: Record<string, string> = { n: 'North', e: 'East', s: 'South', w: 'West' };
const VERBS: Record<string, string> = { t: 'Take', d: 'Drop', u: 'Use' };

/** Presses a button without Playwright's waits for stillness, which a long story can't afford. */
const press = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true }).first().dispatchEvent('click');

async function tapThrough(page: Page, commands: readonly string[]) {
  for (const typed of commands) {
    const [verb = '', ...name] = typed.split(' ');
    if (typed === 'u ?') await command(page, `say ${await lockWord(page)}`);
    else if (WAYS[verb]) await press(page, WAYS[verb]);
    else {
      await press(page, new RegExp(`\\b${name.join(' ')}$`, 'i'));
      await press(page, new RegExp(`^${VERBS[verb]} `));
    }
  }
}

function lockWord(page: Page) {
  return page.evaluate(() => {
    const save = Object.entries(localStorage).find(([key]) => key.endsWith('story.hoard'))![1];
    const { state } = JSON.parse(save).data;
    return state.words[`${state.room}-unlocked`].word;
  });
}

test.describe('with no API', () => {
  test.use({ host: 'static' });

  test('shore leads on to the full story, and both are won by taps, word locks aside', async ({
    page,
  }) => {
    test.slow();
    await open(page, 'adventure');
    await tapThrough(page, SHORE_WIN);
    await page.getByRole('link', { name: /^Go on to/ }).click();
    await expect(log(page)).not.toContainText('YOU WIN');
    await tapThrough(page, HOARD_WIN);
    await expect(log(page)).toContainText('YOU WIN');
  });
});

test('each story has its own save, and the locks draw on the API', async ({ page }) => {
  await open(page, 'adventure');
  await command(page, 'e', 't key');
  await button(page, 'Stories').click();
  const drawn = page.waitForResponse(/api\/words\?.*difficulty=easy&familiarity=child/);
  await page.getByRole('dialog').getByRole('link', { name: 'The Hoard' }).click();
  await drawn;
  await open(page, 'adventure');
  await expect(log(page)).not.toContainText('Taken.');
  await open(page, 'adventure/shore');
  await expect(log(page)).toContainText('Taken.');
});

test('a thing that was tapped stays chosen when the locks’ words arrive', async ({ page }) => {
  const asked = new Promise<Route>((resolve) => void page.route(/api\/words\?/, resolve));
  await open(page, 'adventure/hoard');
  await button(page, 'mayor').click();
  await (await asked).continue();
  await expect
    .poll(async () => JSON.stringify(await saved(page, 'adventure.story.hoard')))
    .toContain('"word":');
  await expect(page.getByRole('button', { name: /^Examine/ })).toBeVisible();
});

test('hints lead to the next command', async ({ page }) => {
  await open(page, 'adventure');
  for (let step = 1; step <= 3; step++) {
    await button(page, 'Hint').click();
    await expect(log(page).getByText(/^Hint:/)).toHaveCount(step);
  }
  await expect(newest(page)).toContainText(/“(e|east|go east)”/);
});

test('the map draws itself, names complete, and the transcript downloads', async ({ page }) => {
  await open(page, 'adventure');
  await command(page, 'e');
  await commandBox(page).fill('take sh');
  await expect(page.getByRole('group', { name: 'Completions' })).toHaveText('shell');
  await page.keyboard.press('Tab');
  await expect(commandBox(page)).toHaveValue('take shell');
  await page.keyboard.press('Enter');
  await button(page, 'Map').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([
    /Beach/,
    /Unexplored/,
    /Rock Pools/,
  ]);
  await button(page, 'Close').click();
  await button(page, 'Stories').click();
  const download = page.waitForEvent('download');
  await button(page, 'Download the transcript').click();
  expect(await readFile(await (await download).path(), 'utf8')).toContain('> take shell\n\nTaken.');
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('the compass opens no keyboard, and an open one leaves the newest text in view', async ({
    page,
  }) => {
    await open(page, 'adventure');
    await button(page, 'East').tap();
    await expect(log(page)).toContainText('Rock Pools');
    await expect(commandBox(page)).not.toBeFocused();
    await command(page, 't key');
    await page.setViewportSize({ width: 360, height: 320 });
    await expect(commandBox(page)).toBeInViewport({ ratio: 1 });
    await expect(shown(page, 'Taken.')).toBeInViewport({ ratio: 0.9 });
  });

  test('a reply taller than the screen stops at its first line', async ({ page }) => {
    await open(page, 'adventure');
    await command(page, 'w. w. w. n');
    await expect(newest(page).locator('p').first()).toBeInViewport({ ratio: 0.9 });
    await expect(newest(page).locator('p').last()).not.toBeInViewport();
  });
});

test('the log only grows, and a command is not read back', async ({ page }) => {
  await open(page, 'adventure');
  await command(page, 'go east');
  const second = await newest(page).elementHandle();
  await command(page, 'undo', '<b>xyzzy</b>');
  await expect(log(page)).toContainText('<b>xyzzy</b>');
  expect(await second!.evaluate((entry) => entry.isConnected)).toBe(true);
  expect(await log(page).ariaSnapshot()).not.toContain('go east');
});

test('a save opens in an edited story, or is kept and reported', async ({ page }) => {
  await open(page, 'adventure');
  await command(page, 'e', 't key');
  await expect(log(page)).toContainText('Taken');
  const edit = (from: string, to: string) =>
    page.route(/api\/adventures\/shore/, async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: (await response.text()).replaceAll(from, to) });
    });
  await edit('"driftwood"', '"planks"');
  await page.reload();
  await expect(page.getByRole('region', { name: 'Inventory' })).toContainText('key');
  await edit('"rocks"', '"pools"');
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('set aside');
  expect(await page.evaluate(() => Object.keys(localStorage).join())).toContain('shore:set-aside');
});

test('a dead end is announced with a way back, and a story’s markup stays text', async ({
  page,
}) => {
  const server = await startWordhoard(['--adventure', 'e2e/fixtures/cliff.yaml']);
  try {
    await open(page, 'adventure/cliff', server.url);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('The <i>Cliff</i>');
    await expect(log(page)).toContainText('<img src=x');
    await command(page, 's');
    await expect(log(page)).toContainText('no longer be won');
    await button(page, 'Go back to the last winnable turn').click();
    await command(page, 't key', 's', 'u key');
    await expect(log(page)).toContainText('YOU WIN');
  } finally {
    await server.stop();
  }
});

test('Cloak of Darkness is won by taps', async ({ page }) => {
  const server = await startWordhoard(['--adventure', 'adventures/examples/cloak.yaml']);
  try {
    await open(page, 'adventure/cloak', server.url);
    const tap = async (...names: string[]) => {
      for (const name of names) await page.getByRole('button', { name, exact: true }).click();
    };
    await tap('South', 'East');
    await expect(newest(page)).toContainText('You blunder');
    await tap('North', 'West', 'cloak (worn)', 'Put cloak on hook');
    await expect(newest(page)).toContainText('You put the cloak on the hook.');
    await tap('East', 'South', 'message', 'Examine message');
    await expect(newest(page)).toContainText('YOU WIN');
  } finally {
    await server.stop();
  }
});

test('signs are read and people asked by taps', async ({ page }) => {
  await open(page, 'adventure');
  await command(page, 'w', 'w');
  await press(page, 'sign');
  await press(page, 'Examine sign');
  await expect(log(page)).toContainText('BEWARE OF THE ORK');
  await open(page, 'adventure/hoard');
  await press(page, 'mayor');
  await press(page, 'Ask mayor about the gate');
  await expect(log(page)).toContainText('The toll is one coin');
});

test('a keyboard that covers the page, as Safari’s does, hides neither reply nor box', async ({
  page,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'visualViewport', {
      value: Object.assign(new EventTarget(), { scale: 1 }),
    }),
  );
  await open(page, 'adventure');
  await command(page, 'e', 'x key');
  await page.evaluate(() =>
    Object.assign(visualViewport!, { height: 300, offsetTop: 340 }).dispatchEvent(
      new Event('resize'),
    ),
  );
  for (const part of [log(page).getByText('A small brass key'), page.getByRole('textbox')]) {
    await expect
      .poll(async () => {
        const { y, height } = (await part.boundingBox())!;
        return y >= 340 && y + height <= 640;
      })
      .toBe(true);
  }
});

test('a command that is typed and sent within one frame leaves the box empty', async ({ page }) => {
  await open(page, 'adventure');
  await commandBox(page).evaluate((box: HTMLInputElement) => {
    box.value = 'e';
    box.dispatchEvent(new Event('input'));
    box.form!.requestSubmit();
  });
  await expect(newest(page)).toContainText('key');
  await expect(commandBox(page)).toHaveValue('');
});

import { readFileSync } from 'node:fs';
import { keyOf } from '@engine/words/letters';
import type { Page } from '@playwright/test';
import { definitionOf } from '../support/definitions';
import { expectAccessible, overflow, saved, shown } from '../support/play';
import { expect, test } from '../support/site';

const BANKS = { es: 'spanish', fr: 'french', de: 'german' };
/** Words that the page often uses, and that none of the three languages has. */
const ENGLISH =
  /\b(the|you|your|and|with|words?|guess(es)?|game|letters?|miss(es)?|today|close|settings|right|too)\b/gi;

function translator(language: string) {
  const file = readFileSync(`apps/web/public/translations/${language}.json`, 'utf8');
  const entries = Object.values<{ source: string; target: string }>(JSON.parse(file));
  return (english: string) =>
    entries.find(({ source }) => source.replace(/.*\|/, '').trim() === english)!.target.trim();
}

/** The snapshot holds what is on screen and every accessible name, between its own English roles. */
async function expectTranslated(page: Page) {
  const texts = (await page.locator('body').ariaSnapshot()).replace(
    /- \/url:.*|Slightly-Evil/g,
    '',
  );
  expect(`${texts} ${await page.title()}`.match(ENGLISH)).toBeNull();
  expect((await overflow(page)).across).toBe(0);
  const clipped = await page
    .locator('button:visible, a.button:visible, dialog[open]')
    .evaluateAll((all) =>
      all.filter((one) => one.scrollWidth > one.clientWidth + 1).map((one) => one.textContent),
    );
  expect(clipped).toEqual([]);
}

for (const [language, bank] of Object.entries(BANKS)) {
  test.describe(bank, () => {
    test.use({ locale: language, viewport: { width: 320, height: 568 } });

    test('both games and a practice show no English, and fetch no other language', async ({
      page,
    }) => {
      const say = translator(language);
      const button = (english: string) =>
        page.getByRole('button', { name: say(english), exact: true });
      const [fetched, warnings] = [[] as string[], [] as string[]];
      page.on('request', (request) => fetched.push(request.url()));
      page.on(
        'console',
        (message) =>
          /warning|error/.test(message.type()) &&
          !/Playwright/.test(message.text()) &&
          warnings.push(message.text()),
      );
      const inspect = async (...dialogs: string[]) => {
        for (const name of dialogs) {
          await button(name).click();
          await expect(page.locator('dialog[open] .body > *').first()).toBeVisible();
          await expectTranslated(page);
          await page
            .getByRole('dialog')
            .getByRole('button', { name: say('Close'), exact: true })
            .click();
        }
      };

      await page.goto('./');
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      await expect(shown(page, say('in English')).first()).toBeVisible();
      await expectTranslated(page);

      await page.getByRole('link', { name: 'TWoGG', exact: true }).click();
      await expect(page.getByRole('button', { name: 'A', exact: true })).toBeVisible();
      await inspect('Settings');
      const round = await saved(page, 'twogg.free');
      expect(round.list).toBe(`built-in/${bank}`);
      for (const letter of new Set(keyOf(round.word, language)))
        await page.getByRole('button', { name: letter.toUpperCase(), exact: true }).click();
      await expect(shown(page, definitionOf(round.word, bank)).first()).toBeVisible();
      await expectTranslated(page);

      await page.goto('./#/wordle/daily');
      const box = page.getByRole('textbox', { name: say('Your guess') });
      await box.fill('aeiou');
      await box.press('Enter');
      await expect(
        page.getByRole('list', { name: say('Guesses') }).getByRole('listitem'),
      ).toHaveCount(1);
      await expectTranslated(page);
      await inspect('Settings', 'How to play');
      const daily = await saved(page, `wordle.daily.${language}`);
      await box.fill(daily.word);
      await box.press('Enter');
      await expect(shown(page, definitionOf(daily.word, bank)).first()).toBeVisible();
      await expectTranslated(page);
      await inspect('Statistics', 'Review');

      await page.goto('./#/practice');
      const answer = page.getByRole('textbox', { name: say('Your answer') });
      await answer.fill('zzz');
      await answer.press('Enter');
      await expect(page.getByRole('status')).not.toBeEmpty();
      await expectTranslated(page);

      const languageFiles = fetched.flatMap(
        (url) => /(?:data|translations)\/(\w+)[./]/.exec(url)?.[1] ?? [],
      );
      expect([...new Set(languageFiles)].filter((name) => name !== 'adventures').sort()).toEqual(
        [language, bank].sort(),
      );
      expect(warnings).toEqual([]);
    });
  });
}

test.describe('in a German browser', () => {
  test.use({ locale: 'de-AT', viewport: { width: 320, height: 568 } });
  const say = translator('de');

  test('the two switches are apart, and each outlasts a reload', async ({ page }) => {
    await page.goto('./');
    await page.getByLabel(say('Language of the words')).selectOption('es');
    await expectAccessible(page);
    await page.getByLabel(say('Page language')).selectOption('en');
    await expect(page.getByLabel('Language of the words')).toHaveValue('es');
    await page.getByRole('link', { name: 'TWoGG', exact: true }).click();
    await expect(page.getByRole('button', { name: 'Ñ', exact: true })).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  });

  test('the other pages fit 320 px, with no English', async ({ page }) => {
    const routes = [
      'lists',
      'challenge',
      'archive/wordle',
      'backup',
      'class/results',
      'class',
      'players',
    ];
    const ofList = ['show', 'print', 'package'].map((name) => `class/${name}/built-in%2Fgerman`);
    for (const route of [...routes, ...ofList]) {
      await page.goto('about:blank');
      await page.goto(`./#/${route}`);
      await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
      await expectTranslated(page);
    }
  });
});

test.describe('offline', () => {
  test.use({ locale: 'fr', serviceWorkers: 'allow' });

  test('only French is kept, and it plays', async ({ page, context }) => {
    const say = translator('fr');
    await page.goto('./');
    await expect(shown(page, say('Ready to play offline'))).toBeVisible({ timeout: 45_000 });
    const kept = await page.evaluate(async () => {
      const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      return (await Promise.all(opened.map((cache) => cache.keys()))).flat().map(({ url }) => url);
    });
    expect(kept.filter((url) => /english|spanish|german|\/(es|de)[.-]/.test(url))).toEqual([]);
    await context.setOffline(true);
    await page.goto('./#/wordle/daily');
    await page.reload();
    await expect(page.getByRole('textbox', { name: say('Your guess') })).toBeVisible();
  });
});

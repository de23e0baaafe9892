import { readFileSync } from 'node:fs';
import { toLinkCode } from '@engine/formats/link-code';
import type { Page } from '@playwright/test';
import { deflateSync } from 'fflate';
import {
  button,
  command,
  expectAccessible,
  guess,
  open,
  saved,
  shown,
  status,
  tapLetters,
} from '../support/play';
import { expect, test } from '../support/site';

const NAME = '<img src=x onerror=alert(1)> Week 1';
const MESSY =
  'Spelling words:\n1. Otter - A <b>playful</b> animal\n2) CAFÉ: Where <i>coffee</i> is served\n\n• 42\n- otter';

const cell = (page: Page, column: string, row: number) =>
  page.getByRole('textbox', { name: `${column}, row ${row}`, exact: true });

async function saveList(page: Page, name: string, words: string) {
  await page.getByLabel('Name').fill(name);
  await page.getByRole('textbox', { name: 'Words' }).fill(words);
  await expect(page.getByRole('list', { name: 'Words read' })).toBeVisible();
  await button(page, 'Save the list').click();
}

test('a messy list is pasted, shared, and played in both games in a new profile', async ({
  page,
  newProfile,
}) => {
  test.slow();
  await page.goto('./#/lists');
  await page.getByRole('textbox', { name: 'Words' }).fill(MESSY);
  await expect(page.getByRole('list', { name: 'Skipped' })).toContainText(/line 5, “• 42”/);
  await expectAccessible(page);
  await saveList(page, NAME, MESSY);
  await button(page, 'Share').click();
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  await expectAccessible(page);
  const link = await page.getByRole('textbox', { name: 'The link' }).inputValue();

  const pupil = await newProfile();
  await pupil.goto('./#/lists');
  await saveList(pupil, NAME, 'badger\nheron');
  await pupil.goto(link);
  await expect(pupil.getByRole('heading', { name: NAME })).toBeVisible();
  await button(pupil, 'Play TWoGG').click();
  await expect(shown(pupil, 'Word 1 of 2')).toBeVisible();
  const { word, definition } = await saved(pupil, 'twogg.free');
  await tapLetters(pupil, new Set(word.replace('é', 'e')));
  await expect(shown(pupil, definition)).toContainText(/<[bi]>/);
  await open(pupil, 'wordle');
  await guess(pupil, (await saved(pupil, 'wordle.free')).word);
  await expect(status(pupil)).toContainText(/The word was (Otter|CAFÉ)/);
  expect((await saved(pupil, 'lists')).map(({ name }: { name: string }) => name)).toEqual([
    NAME,
    `${NAME} (2)`,
  ]);
});

test('Word and OpenDocument files are read, each by a library that is fetched only then', async ({
  page,
}) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(...(/\w+(?=-library)/.exec(request.url()) ?? [])));
  const pick = (name: string) =>
    page.getByLabel('Pick a file').setInputFiles(`engine/lists/reader/fixtures/notation/${name}`);
  const read = page.getByRole('list', { name: 'Words read' });
  await page.goto('./#/lists');
  await pick('word-document.docx');
  await expect(read).toContainText(/lantern.*meadow.*brittle.*harbour/);
  expect(fetched).toEqual(['docx']);
  await pick('open-document.ods');
  await expect(read).toContainText(/otter.*A playful river animal.*heron/);
  expect(fetched).toEqual(['docx', 'ods']);
});

test('a workbook is dropped, and its list edited and deleted', async ({ page }) => {
  await page.goto('./#/lists');
  const bytes = [...readFileSync('engine/lists/reader/fixtures/workbook.xlsx')];
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(bytes)], 'Shapes.xlsx'));
    return transfer;
  }, bytes);
  await page.getByRole('textbox', { name: 'Words' }).dispatchEvent('drop', { dataTransfer });
  await expect(page.getByRole('list', { name: 'Words read' })).toContainText(/Hexagon.*rhombus/);
  await page.reload();
  await expect(page.getByRole('list', { name: 'Words read' })).toContainText(/Hexagon.*rhombus/);
  await button(page, 'Save the list').click();
  await button(page, 'More').click();
  await expectAccessible(page);
  await button(page, 'Edit').click();
  await expect(cell(page, 'Word', 1)).toHaveValue('Hexagon');
  await expectAccessible(page);
  await button(page, 'Add a row').click();
  await page.keyboard.type('circle');
  await button(page, 'Save the list').click();
  await expect(shown(page, '3 words', { exact: true })).toBeVisible();
  await button(page, 'Play Wordle').click();
  await expect(shown(page, 'Word 1 of 3')).toBeVisible();
  await page.goto('./#/lists');
  await button(page, 'More').click();
  await button(page, 'Delete').click();
  await button(page, 'Delete for good').click();
  await open(page, 'wordle');
  await expect.poll(async () => (await saved(page, 'wordle.free')).list).toBe('english');
});

test('a saved list is edited as a table, by keyboard and by touch, in two tabs', async ({
  page,
}) => {
  await page.goto('./#/lists');
  await saveList(page, 'Amis', 'French,English\nle chat,cat\nle chien,dog');
  await button(page, 'More').click();
  await button(page, 'Edit').click();
  const other = await page.context().newPage();
  await other.goto(page.url());
  await button(other, 'More').click();
  await button(other, 'Edit').click();

  await cell(page, 'Clue', 2).press('Enter');
  await page.keyboard.type('un(e) ami(e)');
  await expect(cell(page, 'Right answers', 3)).toHaveValue('un ami\nune amie');
  await page.keyboard.press('Alt+ArrowUp');
  await page.keyboard.press('Alt+ArrowUp');
  await expect(cell(page, 'Word', 1)).toBeFocused();
  await expect(cell(other, 'Word', 1)).toHaveValue('un(e) ami(e)');
  await other.close();

  await button(page, 'Move or add answers, row 2').click();
  await button(page, 'Move down').click();
  await expect(cell(page, 'Word', 3)).toHaveValue('le chat');
  await button(page, 'Remove row 2').dblclick();
  await button(page, 'Undo').click();
  await button(page, 'Paste more').click();
  await page.getByRole('textbox', { name: 'Words' }).fill('le chat: cat\nle pain: bread');
  await expect(shown(page, 'Already in the list')).toContainText('le chat');
  await expectAccessible(page);
  await button(page, 'Add to the list').click();
  await page.reload();
  await button(page, 'Save the list').click();
  await expect(page.locator('app-list-card')).toContainText('4 words');
  expect((await saved(page, 'lists'))[0].rows).toEqual([
    ['un(e) ami(e)', '', '', 'un ami', 'une amie'],
    ['le chien', 'dog'],
    ['le chat', 'cat'],
    ['le pain', 'bread'],
  ]);
});

test('a term is pasted at once, and its old weeks are put away', async ({ page }) => {
  await page.goto('./#/lists');
  const weeks = [...'abcdefghijkl'].map((end, at) => `Week ${at + 1}: otter, vole${end}, heron`);
  await page.getByRole('textbox', { name: 'Words' }).fill(weeks.join('\n'));
  await button(page, 'Save 12 lists').click();
  await expect(page.locator('app-list-card')).toHaveCount(12);
  await expectAccessible(page);
  await button(page, 'Put away…').click();
  await page.getByRole('checkbox', { name: 'Week 10' }).check();
  await button(page, 'Select older ones too').click();
  await expectAccessible(page);
  await button(page, 'Put away 10 lists').click();
  await page.getByRole('searchbox').fill('volel');
  await button(page, 'Play Wordle').click();
  const menu = page.getByRole('combobox', { name: 'Word list' });
  await expect(menu.getByRole('option', { name: 'Week' })).toHaveText(['Week 11', 'Week 12']);
});

test('a link that unpacks past the limits is refused', async ({ page }) => {
  await page.goto(`./#/lists/${toLinkCode(deflateSync(new Uint8Array(30_000_000)))}`);
  await expect(page.getByRole('alert')).toContainText('more than a link may hold');
});

test('an author opens a story, sees its check, and plays it after a reload', async ({ page }) => {
  await open(page, 'adventure');
  await button(page, 'Stories').click();
  const picker = page.getByLabel('Open your own story');
  const broken = readFileSync('e2e/fixtures/cliff.yaml', 'utf8').replace(
    'south: bottom',
    'south: botom',
  );
  await picker.setInputFiles({
    name: 'cliff.yaml',
    mimeType: 'text/yaml',
    buffer: Buffer.from(broken),
  });
  await expect(page.getByRole('dialog')).toContainText(/Line 10: .*bottom/);
  await picker.setInputFiles('e2e/fixtures/cliff.yaml');
  await expect(page.getByRole('dialog')).toContainText('It is not fair.');
  await button(page, 'Play The <i>Cliff</i>').click();
  await expect(page.getByRole('log')).toContainText('Clifftop');
  await command(page, 't key');
  await page.reload();
  await command(page, 's', 'u key');
  await expect(page.getByRole('log')).toContainText('YOU WIN');
});

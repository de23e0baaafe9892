import { independentPuzzles } from '@engine/adventure/testing/large-stories';
import { button, command, open } from '../support/play';
import { expect, test } from '../support/site';

test('a story of many puzzles plays while unchecked, and leaves no search behind', async ({
  page,
}) => {
  test.slow();
  const [dialog, log] = [page.getByRole('dialog'), page.getByRole('log')];
  await open(page, 'adventure');
  await button(page, 'Stories').click();
  await page.getByLabel('Open your own story').setInputFiles({
    name: 'many.yaml',
    mimeType: 'text/yaml',
    buffer: Buffer.from(independentPuzzles(100, { isTangled: true })),
  });
  await expect(dialog).toContainText(/Tried [\d,]+ states/);
  const checkEnded = page.workers().at(-1)!.waitForEvent('close');
  await button(page, 'Play 100 Puzzles').click();
  await expect(log).toContainText('Room 0');
  await checkEnded;

  await command(page, 'take all', 'hint');
  await expect(log).toContainText('Taken.');
  // This search runs to its limit, which takes seconds of a whole core.
  await expect(log).toContainText('Hint: ', { timeout: 60_000 });

  await open(page, 'adventure/shore');
  await command(page, 'hint');
  await expect(log).toContainText('Hint: ');
});

// Typing in the editor, in a story the size of The Hoard.

import { readFile } from 'node:fs/promises';
import { OWN_STORIES_SAVE } from '@engine/adventure/story-file/own-stories';
import { withVersion } from '@engine/formats/format';
import { launchBrowser } from './browser';
import { printTimes } from './figures';
import { startWordhoard, stopServers } from './servers';

const TYPED = '# Edited ';

/** The time from the next key to the frame that shows it. */
const NEXT_KEY = `void (window.key = new Promise((resolve) =>
  addEventListener('keydown', ({ timeStamp }) => requestAnimationFrame(() =>
    setTimeout(() => resolve(performance.now() - timeStamp))), { capture: true, once: true })))`;

export async function benchEditor(): Promise<void> {
  const yaml = await readFile('adventures/hoard.yaml', 'utf8');
  const save = withVersion(OWN_STORIES_SAVE, [{ id: 'own/hoard', title: '', summary: '', yaml }]);
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage({
      viewport: { width: 1280, height: 800 },
      serviceWorkers: 'block',
    });
    await page.addInitScript(
      `localStorage['wordhoard:/:adventure.stories'] = ${JSON.stringify(JSON.stringify(save))}`,
    );
    await page.goto(`${(await startWordhoard()).url}#/editor`);
    const status = (text: string): Promise<void> =>
      page.getByRole('status').getByText(text).waitFor();
    await status('It is fair');
    await page.getByRole('textbox', { name: 'Story' }).focus();
    const [keys, verdicts]: [number[], number[]] = [[], []];
    for (let turn = 0; turn < 7; turn++) {
      // Some keys come while a proof is running.
      for (const key of TYPED) {
        await page.waitForTimeout(key === 'e' ? 500 : 80);
        await page.evaluate(NEXT_KEY);
        await page.keyboard.type(key);
        keys.push(await page.evaluate<number>('window.key'));
      }
      const typedAt = performance.now();
      await status('It is fair');
      verdicts.push(performance.now() - typedAt);
    }
    for (const [label, times] of [
      ['A key', keys],
      ['The verdict, after the last key', verdicts],
    ] as const) {
      printTimes(label, times);
    }
  } finally {
    stopServers();
    await browser.close();
  }
}

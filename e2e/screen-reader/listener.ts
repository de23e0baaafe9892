import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import type { Desktop } from './desktop';

const SPEECH = /SPEECH OUTPUT: '(.*)'\s?(?:voice=\w+)?\s?[{[]/g;
/** Orca's own remarks on where the focus is, and on the page's loading, which vary with timing. */
const CHATTER =
  /^(Screen reader on|Chromium frame|Loading\.|Finished loading|Page has|leaving |(main|complementary) content|form$|(Focus|Browse) mode)/;
const KEY_ECHO = /^(.|return|tab|space|escape|left shift|backspace) $/i;

/** Someone at the keyboard who hears Orca, and sees nothing. */
export class Listener {
  private heardUpTo = 0;

  constructor(private readonly desktop: Desktop) {
    this.forget();
  }

  /** Real key presses, by X's names, which Orca sees before the browser does. */
  async press(...keys: string[]) {
    for (const key of keys) {
      const echoes = this.said().length;
      await promisify(execFile)('xdotool', ['key', key], { env: this.desktop.env });
      await expect.poll(() => this.said().length, `Orca echoes ${key}`).toBeGreaterThan(echoes);
    }
  }

  async type(text: string) {
    await this.press(...[...text].map((character) => (character === ' ' ? 'space' : character)));
  }

  async enter(text: string) {
    await this.type(text);
    await this.press('Return');
  }

  /**
   * All that Orca has said since the last check, but for echoes and chatter, is these lines in this
   * order. Whatever comes twice or late fails the next check.
   */
  async hears(...lines: (string | RegExp)[]) {
    const expected = lines.map((line) =>
      typeof line === 'string' ? line : expect.stringMatching(line),
    );
    let checked = 0;
    await expect
      .poll(() => {
        const said = this.said();
        checked = said.length;
        return said.slice(this.heardUpTo).filter(isNews).map(trim);
      })
      .toEqual(expected);
    this.heardUpTo = checked;
  }

  private forget() {
    this.heardUpTo = this.said().length;
  }

  private said() {
    return [...readFileSync(this.desktop.orcaLog, 'utf8').matchAll(SPEECH)].map(
      ([, text]) => text!,
    );
  }
}

const isNews = (text: string) => text.trim() !== '' && !CHATTER.test(text) && !KEY_ECHO.test(text);
const trim = (text: string) => text.trim();

import { execFile } from 'node:child_process';
import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import type { Desktop } from './desktop';

const SPEECH = /SPEECH OUTPUT: '(.*)'\s?(?:voice=\w+)?\s?(?:[{[]|None)/g;
const INSERT = /Dequeued object:text-changed:insert\S* \[entry /g;
/** Orca's own remarks on where the focus is, and on the page's loading, which vary with timing. */
const CHATTER =
  /^(Screen reader on|.*Chromium( frame\.)?$|Loading\.|Finished loading|Page has|leaving |(main|complementary) content|banner$|form$|clickable|Choosing a word|.*document web\.$|(Focus|Browse) mode)/;
const KEY_ECHO = /^(.|return|tab|space|escape|left shift|backspace) $/i;
const CONTROL = /[^.…]*\b(push button|link|entry)\b[^.…]*[.…]/;
const POLLING = { intervals: [20] };

/** Someone at the keyboard who hears Orca, and sees nothing. */
export class Listener {
  private readonly utterances: string[] = [];
  private inserts = 0;
  private heardUpTo = 0;
  private readUpTo: number;

  constructor(private readonly desktop: Desktop) {
    this.readUpTo = statSync(desktop.orcaLog).size;
  }

  /** Orca misses what a browser says before it has found the window. */
  async findsWindow() {
    await expect.poll(() => this.said().join(), POLLING).toContain('Chromium frame');
  }

  /** Real key presses, by X's names, which Orca sees before the browser does. */
  async press(...keys: string[]) {
    for (const key of keys) await this.send(key, () => this.said().length);
  }

  /** Into a box. Orca would read back letters that the browser reported together. */
  async type(text: string) {
    for (const character of text)
      await this.send(character === ' ' ? 'space' : character, () => this.said() && this.inserts);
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
    // Whether two messages come as one utterance depends on timing, so the lines are joined.
    const parts = lines.map((line) => (typeof line === 'string' ? escape(line) : line.source));
    let checked = 0;
    await expect
      .poll(() => {
        const said = this.said();
        checked = said.length;
        return said.slice(this.heardUpTo).filter(isNews).map(trim).join(' ');
      }, POLLING)
      .toMatch(new RegExp(`^${parts.join(' ')}$`));
    this.heardUpTo = checked;
  }

  /** Which controls Orca names as it enters a loaded page depends on timing. None may be a menu. */
  async hearsOnLoad(...lines: string[]) {
    await this.hears(new RegExp(`(${CONTROL.source} )*${lines.map(escape).join(' ')}`));
  }

  private async send(key: string, noticed: () => number) {
    const before = noticed();
    await promisify(execFile)('xdotool', ['key', key], { env: this.desktop.env });
    await expect
      .poll(noticed, { ...POLLING, message: `Orca notices ${key}` })
      .toBeGreaterThan(before);
  }

  /** The log grows quickly, so each part of it is read once. */
  private said() {
    const { size } = statSync(this.desktop.orcaLog);
    const added = Buffer.alloc(size - this.readUpTo);
    const log = openSync(this.desktop.orcaLog, 'r');
    readSync(log, added, { position: this.readUpTo });
    closeSync(log);
    const lines = added.subarray(0, added.lastIndexOf('\n') + 1);
    this.readUpTo += lines.length;
    for (const [, text] of lines.toString().matchAll(SPEECH)) this.utterances.push(text!);
    this.inserts += lines.toString().match(INSERT)?.length ?? 0;
    return this.utterances;
  }
}

const isNews = (text: string) => text.trim() !== '' && !CHATTER.test(text) && !KEY_ECHO.test(text);
const escape = (text: string) => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
const trim = (text: string) => text.trim();

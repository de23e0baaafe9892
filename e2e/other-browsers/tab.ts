import { expect } from '@playwright/test';
import { By, Key, type WebDriver, type WebElement } from 'selenium-webdriver';
import type { Browser } from './browsers';

const PATIENCE = { timeout: 20_000, intervals: [50, 100, 250] };

/** An enabled button or link, by its label or its text. */
export const control = (name: string) =>
  By.xpath(
    `//*[self::button or self::a][not(@disabled)][@aria-label="${name}" or normalize-space()="${name}"]`,
  );

/** A text box, by its label. */
export const box = (name: string) =>
  By.xpath(
    `//*[@aria-label="${name}"] | //label[starts-with(normalize-space(), "${name}")]//*[self::input or self::textarea]`,
  );

/** What a player does in a page. WebDriver doesn't wait for an element, so each step here does. */
export class Tab {
  private readonly driver: WebDriver;
  private readonly errors: string[] = [];

  constructor(private readonly browser: Browser) {
    this.driver = browser.driver;
  }

  open(address: string) {
    return this.load(() => this.driver.get(address));
  }

  reload() {
    return this.load(() => this.driver.navigate().refresh());
  }

  /** The errors of every page since the last call. */
  async takeErrors() {
    return [...this.errors.splice(0), ...(await this.browser.takeErrors())];
  }

  async tap(target: By) {
    await this.retry(target, (element) => element.click());
  }

  async type(target: By, ...keys: string[]) {
    await (await this.find(target)).sendKeys(...keys);
  }

  async enter(target: By, ...lines: string[]) {
    for (const line of lines) await this.type(target, line, Key.ENTER);
  }

  /** Replaces the box's text in one edit. */
  async paste(target: By, text: string) {
    await this.type(target, Key.chord(Key.CONTROL, 'a'));
    await this.driver.executeScript(
      'document.execCommand("insertText", false, arguments[0])',
      text,
    );
  }

  /** Waits for the element's value or text to match, and gives the match. */
  read(target: By, pattern: RegExp) {
    return this.retry(target, async (element) => {
      const text = await this.driver.executeScript<string>(
        'return arguments[0].value ?? arguments[0].innerText',
        element,
      );
      expect(text).toMatch(pattern);
      return pattern.exec(text)!;
    });
  }

  /** The round that the page has saved under this name. */
  async savedRound(name: string): Promise<{ word: string }> {
    const read = () =>
      this.driver.executeScript<string | null>(
        'return localStorage.getItem(`wordhoard:${location.pathname}:${arguments[0]}`)',
        name,
      );
    await expect.poll(read).not.toBeNull();
    return JSON.parse((await read())!).data;
  }

  private async load(navigate: () => Promise<void>) {
    this.errors.push(...(await this.browser.takeErrors()));
    await navigate();
    this.errors.push(...(await this.browser.takeErrors()));
  }

  private find(target: By) {
    return this.retry(target, async (element) => element);
  }

  private async retry<T>(target: By, act: (element: WebElement) => Promise<T>): Promise<T> {
    let result!: T;
    await expect(async () => {
      result = await act(await this.driver.findElement(target));
    }, String(target)).toPass(PATIENCE);
    return result;
  }
}

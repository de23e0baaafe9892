import { DOCUMENT, effect, inject, Injectable } from '@angular/core';

/** A screen reader drops what it was saying when the focus moves, so a move of the focus goes first. */
export const GATHER_MS = 150;
/** Longer than the time between two typed letters, and than a wait that nobody minds. */
export const PAUSE_MS = 1500;
/** After this the text goes, so that someone who reads down the page doesn't meet it twice. */
const LINGER_MS = 2500;
/** Spaces that end the messages in turn, since Orca drops one that equals the last. */
const ENDINGS = ['\u00a0', '\u2009'];

/** A function is asked when its turn comes, and once, so a state that has passed goes unsaid. */
type Message = string | (() => string);

/**
 * Tells a screen reader what has happened. What is said in one moment becomes one string in one
 * live region, because separate regions, and the children of one, are read in any order.
 */
@Injectable({ providedIn: 'root' })
export class Announcer {
  private readonly document = inject(DOCUMENT);
  private readonly region = this.document.createElement('div');
  private readonly waiting = new Set<Message>();
  private language: string | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private turn = 0;

  constructor() {
    this.region.className = 'announcer visually-hidden';
    this.region.setAttribute('aria-live', 'polite');
    this.region.setAttribute('aria-atomic', 'true');
    this.placeRegion();
  }

  /** Each line of a message is read as a sentence. The language is for one that isn't the page's. */
  say(message: Message, language?: string): void {
    if (!message) return;
    if (this.waiting.size === 0) {
      this.language = undefined;
      this.placeRegion();
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.speak(), GATHER_MS);
    }
    this.waiting.add(message);
    this.language ??= language;
  }

  private speak(): void {
    const text = [...this.waiting]
      .flatMap((message) => linesOf(typeof message === 'string' ? message : message()))
      .map((line) => (/[.!?…:][”"»)]?$/.test(line) ? line : `${line}.`))
      .join(' ');
    this.waiting.clear();
    this.placeRegion();
    this.timer = setTimeout(() => this.region.replaceChildren(), LINGER_MS);
    if (!text) return;
    this.region.lang = this.language ?? this.document.documentElement.lang;
    this.region.textContent = text + ENDINGS[this.turn++ % ENDINGS.length];
  }

  /** Nothing outside an open dialog is read. */
  private placeRegion(): void {
    const home = [...this.document.querySelectorAll('dialog[open]')].at(-1) ?? this.document.body;
    if (this.region.parentNode === home) return;
    this.region.replaceChildren();
    home.append(this.region);
  }
}

/** For a text that is worth saying only if it stays: it is said once its signals have been still. */
export function announceOnPause(textNow: () => string | undefined): void {
  const announcer = inject(Announcer);
  let lastSaid: string | undefined;
  effect((onCleanup) => {
    const text = textNow();
    if (text === lastSaid) return;
    lastSaid = undefined;
    if (!text) return;
    const pause = setTimeout(() => announcer.say((lastSaid = text)), PAUSE_MS);
    onCleanup(() => clearTimeout(pause));
  });
}

/** Those that have something to read out. */
export function linesOf(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => /[\p{L}\p{N}]/u.test(line));
}

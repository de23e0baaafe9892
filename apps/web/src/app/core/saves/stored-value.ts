import { signal } from '@angular/core';
import {
  type Format,
  parseJson,
  readVersioned,
  type Unreadable,
  withVersion,
} from '@engine/formats/format';

export const SET_ASIDE = ':set-aside:';

export type Trouble = Unreadable | 'unavailable';

/**
 * One stored value, as a signal. Storage is the truth that tabs share, so every change starts from
 * what is stored now. Where storage fails, the value lives on in memory.
 */
export class StoredValue<T> {
  private readonly current = signal<T | undefined>(undefined);
  private lastText: string | null = null;
  /** An unreadable save stays in place, untouched, when there is no room to set it aside. */
  private occupied = false;
  private isUnsaved = false;

  readonly value = this.current.asReadonly();

  constructor(
    private readonly key: string,
    private readonly format: Format<T>,
    private readonly report: (trouble: Trouble) => void,
  ) {
    this.takeBack();
    this.refresh();
  }

  /** Catches up with other tabs. */
  refresh(): T | undefined {
    try {
      const text = localStorage.getItem(this.key);
      if (text !== this.lastText) this.adopt(text);
    } catch {
      this.report('unavailable');
    }
    return this.current();
  }

  /** Tells whether the value is now in storage. If not, the player is told, and play goes on. */
  update(change: (stored: T | undefined) => T | undefined): boolean {
    const before = this.refresh();
    const after = change(before);
    if (after !== before && after !== undefined) this.hold(after);
    if (!this.isUnsaved) return true;
    try {
      const text = this.textOf(this.current());
      put(this.key, text);
      this.written(this.current(), text);
    } catch {
      this.report('unavailable');
    }
    return !this.isUnsaved;
  }

  /** Keeps a value in memory, until the next `update`. */
  hold(value: T): void {
    this.current.set(value);
    this.isUnsaved = true;
  }

  /** What to store for a value. It throws where that would overwrite an unreadable save. */
  textOf(value: T | undefined): string | null {
    if (value === undefined) return null;
    if (this.occupied) throw new Error(`${this.key} holds a save that can't be set aside.`);
    return JSON.stringify(withVersion(this.format, value));
  }

  /** Takes on a value that is known to be in storage. */
  written(value: T | undefined, text: string | null): void {
    this.lastText = text;
    this.occupied = this.isUnsaved = false;
    this.current.set(value);
  }

  /** Moves what is stored to a key of its own, where nothing will overwrite it. */
  setAside(): void {
    if (this.lastText === null) return;
    try {
      localStorage.setItem(this.key + SET_ASIDE + Date.now(), this.lastText);
      localStorage.removeItem(this.key);
      this.lastText = null;
    } catch {
      this.occupied = true;
      this.report('unavailable');
    }
  }

  /** A tab that still runs an earlier release sets aside what this one writes, as too new for it. */
  private setAsideByOlderTab(): [key: string, text: string] | undefined {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(this.key + SET_ASIDE));
    const newest = keys.sort().at(-1);
    const text = newest && localStorage.getItem(newest);
    const isOurs =
      text && this.format.version > 1 && text.startsWith(`{"version":${this.format.version},`);
    return isOurs && readVersioned(this.format, parseJson(text)).ok ? [newest, text] : undefined;
  }

  private takeBack(): void {
    try {
      const [key, text] =
        (localStorage.getItem(this.key) === null && this.setAsideByOlderTab()) || [];
      if (!key || !text) return;
      localStorage.setItem(this.key, text);
      localStorage.removeItem(key);
    } catch {
      this.report('unavailable');
    }
  }

  private adopt(text: string | null): void {
    if (text === null) {
      const [value, isSetAside] = [this.current(), this.setAsideByOlderTab() !== undefined];
      this.written(undefined, null);
      if (isSetAside && value !== undefined) this.hold(value);
      return;
    }
    const opened = readVersioned(this.format, parseJson(text));
    this.written(opened.ok ? opened.value : this.current(), text);
    if (opened.ok) return;
    this.setAside();
    this.report(opened.error);
  }
}

export function put(key: string, text: string | null): void {
  if (text === null) localStorage.removeItem(key);
  else localStorage.setItem(key, text);
}

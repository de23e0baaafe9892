import { signal } from '@angular/core';
import {
  type Format,
  parseJson,
  withVersion,
  type Unreadable,
  readVersioned,
} from '@engine/storage/format';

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

  readonly value = this.current.asReadonly();

  constructor(
    private readonly key: string,
    private readonly format: Format<T>,
    private readonly report: (trouble: Trouble) => void,
  ) {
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

  update(change: (stored: T | undefined) => T | undefined): void {
    const before = this.refresh();
    const after = change(before);
    if (after === before || after === undefined) return;
    this.current.set(after);
    if (this.occupied) return;
    try {
      const text = JSON.stringify(withVersion(this.format, after));
      localStorage.setItem(this.key, text);
      this.lastText = text;
    } catch {
      this.report('unavailable');
    }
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

  private adopt(text: string | null): void {
    this.lastText = text;
    this.occupied = false;
    if (text === null) return;
    const opened = readVersioned(this.format, parseJson(text));
    if (opened.ok) return this.current.set(opened.value);
    this.setAside();
    this.report(opened.error);
  }
}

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
  private isBlockedByUnreadable = false;
  private isUnsaved = false;

  readonly value = this.current.asReadonly();

  constructor(
    private readonly key: string,
    private readonly format: Format<T>,
    private readonly report: (trouble: Trouble) => void,
    /** Runs before each write, and throws if that has to wait. */
    private readonly prepare: () => void = () => undefined,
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

  /** Tells whether the value is now in storage. If not, the player is told, and play goes on. */
  update(change: (stored: T | undefined) => T | undefined): boolean {
    const before = this.refresh();
    const after = change(before);
    if (after !== before && after !== undefined) this.setInMemory(after);
    return this.write();
  }

  /** Writes a value that is only in memory so far, and tells whether storage now has it. */
  flush(): boolean {
    this.refresh();
    return this.write();
  }

  /** It leaves memory even where storage is blocked. */
  remove(): boolean {
    this.written(undefined, null);
    this.isUnsaved = true;
    return this.write();
  }

  /** The next `update` or `flush` writes it. */
  setInMemory(value: T): void {
    this.current.set(value);
    this.isUnsaved = true;
  }

  /** What to store for a value. It throws where that would overwrite an unreadable save. */
  textOf(value: T | undefined): string | null {
    if (value === undefined) return null;
    if (this.isBlockedByUnreadable)
      throw new Error(`${this.key} holds a save that can't be set aside.`);
    return JSON.stringify(withVersion(this.format, value));
  }

  /** Takes on a value that is known to be in storage. */
  written(value: T | undefined, text: string | null): void {
    this.lastText = text;
    this.isBlockedByUnreadable = this.isUnsaved = false;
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
      this.isBlockedByUnreadable = true;
      this.report('unavailable');
    }
  }

  private write(): boolean {
    if (!this.isUnsaved) return true;
    try {
      const text = this.textOf(this.current());
      if (text !== null) this.prepare();
      put(this.key, text);
      this.written(this.current(), text);
    } catch {
      this.report('unavailable');
    }
    return !this.isUnsaved;
  }

  private adopt(text: string | null): void {
    if (text === null) return this.written(undefined, null);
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

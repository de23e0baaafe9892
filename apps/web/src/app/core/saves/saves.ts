import { DOCUMENT, inject, Injectable, untracked } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import type { Format } from '@engine/formats/format';
import { fromEvent, merge } from 'rxjs';
import { Notices } from '../../ui/notices';
import { put, SET_ASIDE, StoredValue, type Trouble } from './stored-value';

function describeTrouble(trouble: Trouble): string {
  return {
    unavailable: $localize`Nothing is being saved: this browser’s storage is blocked or full.`,
    corrupt: $localize`One save could not be read, so it was set aside. The rest are safe.`,
    newer: $localize`One save is from a newer Wordhoard, so it was set aside. The rest are safe.`,
  }[trouble];
}

export interface Write {
  readonly name: string;
  /** `undefined` removes the save, which needs no format. */
  readonly value: unknown;
  readonly format: Format<unknown> | undefined;
}

@Injectable({ providedIn: 'root' })
export class Saves {
  private readonly notices = inject(Notices);
  private readonly prefix = prefixOf(inject(DOCUMENT));
  private readonly opened = new Map<string, StoredValue<unknown>>();

  constructor() {
    // A page that comes back from the browser's cache has missed its storage events.
    merge(fromEvent(window, 'storage'), fromEvent(window, 'pageshow'))
      .pipe(takeUntilDestroyed())
      .subscribe(() => this.opened.forEach((stored) => stored.refresh()));
  }

  /** Of every save, whether stored or held in memory, but not of those set aside. */
  names(): string[] {
    const stored = [...this.sizes().keys()].filter((name) => !name.includes(SET_ASIDE));
    return [...new Set([...stored, ...this.opened.keys()])];
  }

  /** The characters that each stored save takes, by its name. */
  sizes(): Map<string, number> {
    return new Map(
      storedEntries()
        .filter(([key]) => key.startsWith(this.prefix))
        .map(([key, text]) => [key.slice(this.prefix.length), key.length + text.length]),
    );
  }

  /** Stores all of these and gives true, or leaves storage and memory as they were. */
  writeAll(writes: readonly Write[]): boolean {
    const done: { key: string; before: string | null }[] = [];
    try {
      const steps = writes.map(({ name, value, format }) => {
        const stored =
          format && value !== undefined ? this.open(name, format) : this.opened.get(name);
        const [key, text] = [this.prefix + name, stored?.textOf(value) ?? null];
        const before = localStorage.getItem(key);
        return {
          key,
          before,
          text,
          value,
          stored,
          shrinks: (text?.length ?? 0) < (before?.length ?? 0),
        };
      });
      // What frees room goes first. Undone from the last, every step then has the room it had.
      for (const step of steps.sort((a, b) => Number(b.shrinks) - Number(a.shrinks))) {
        if (step.text === step.before) continue;
        put(step.key, step.text);
        done.unshift(step);
      }
      for (const { stored, value, text } of steps) stored?.written(value, text);
      return true;
    } catch {
      for (const { key, before } of done) this.restore(key, before);
      return false;
    }
  }

  /** A name always goes with the same format. */
  open<T>(name: string, format: Format<T>): StoredValue<T> {
    const stored =
      this.opened.get(name) ??
      untracked(
        () =>
          new StoredValue<unknown>(this.prefix + name, format, (trouble) =>
            this.notices.showOnce(describeTrouble(trouble)),
          ),
      );
    this.opened.set(name, stored);
    return stored as StoredValue<T>;
  }

  private restore(key: string, text: string | null): void {
    try {
      put(key, text);
    } catch {
      this.notices.showOnce(describeTrouble('unavailable'));
    }
  }
}

/** Holds the site's folder, since several copies can share an origin. */
export function prefixOf(page: Document): string {
  return `wordhoard:${new URL('.', page.baseURI).pathname}:`;
}

export function storedEntries(): [string, string][] {
  try {
    return Object.entries<string>(localStorage);
  } catch {
    return [];
  }
}

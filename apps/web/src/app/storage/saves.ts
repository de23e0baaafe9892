import { DOCUMENT, inject, Injectable, untracked } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import type { Format } from '@engine/storage/format';
import { fromEvent, merge } from 'rxjs';
import { Notices } from '../ui/notices';
import { SET_ASIDE, StoredValue, type Trouble } from './stored-value';

const NOTICES: Record<Trouble, string> = {
  unavailable: 'Nothing is being saved: this browser’s storage is blocked or full.',
  corrupt: 'One save could not be read, so it was set aside. The rest are safe.',
  newer: 'One save is from a newer Wordhoard, so it was set aside. The rest are safe.',
};

@Injectable({ providedIn: 'root' })
export class Saves {
  private readonly notices = inject(Notices);
  /** Holds the site's folder, since several copies can share an origin. */
  private readonly prefix = `wordhoard:${new URL('.', inject(DOCUMENT).baseURI).pathname}:`;
  private readonly opened = new Map<string, StoredValue<unknown>>();

  constructor() {
    // A page that comes back from the browser's cache has missed its storage events.
    merge(fromEvent(window, 'storage'), fromEvent(window, 'pageshow'))
      .pipe(takeUntilDestroyed())
      .subscribe(() => this.opened.forEach((stored) => stored.refresh()));
  }

  /** Of every save, whether stored or held in memory, but not of those set aside. */
  names(): string[] {
    const keys = storedKeys().filter(
      (key) => key.startsWith(this.prefix) && !key.includes(SET_ASIDE),
    );
    return [
      ...new Set([...keys.map((key) => key.slice(this.prefix.length)), ...this.opened.keys()]),
    ];
  }

  /** A name always goes with the same format. */
  open<T>(name: string, format: Format<T>): StoredValue<T> {
    const stored =
      this.opened.get(name) ??
      untracked(
        () =>
          new StoredValue<unknown>(this.prefix + name, format, (trouble) =>
            this.notices.showOnce(NOTICES[trouble]),
          ),
      );
    this.opened.set(name, stored);
    return stored as StoredValue<T>;
  }
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

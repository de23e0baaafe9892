import { DOCUMENT, inject, Injectable, untracked } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import type { Format } from '@engine/storage/format';
import { fromEvent, merge } from 'rxjs';
import { storagePrefix } from '../site/document';
import { Notices } from '../ui/notices';
import { SET_ASIDE, Slot, type Trouble } from './slot';

const NOTICES: Record<Trouble, string> = {
  unavailable: 'Nothing is being saved: this browser’s storage is blocked or full.',
  corrupt: 'One save could not be read, so it was set aside. The rest are safe.',
  newer: 'One save is from a newer Wordhoard, so it was set aside. The rest are safe.',
};

@Injectable({ providedIn: 'root' })
export class Saves {
  private readonly notices = inject(Notices);
  private readonly prefix = storagePrefix(inject(DOCUMENT));
  private readonly slots = new Map<string, Slot<unknown>>();

  constructor() {
    // A page that comes back from the browser's cache has missed its storage events.
    merge(fromEvent(window, 'storage'), fromEvent(window, 'pageshow'))
      .pipe(takeUntilDestroyed())
      .subscribe(() => this.slots.forEach((slot) => slot.refresh()));
  }

  /** Of every save, whether stored or held in memory, but not of those set aside. */
  names(): string[] {
    const stored = storedKeys().filter(
      (key) => key.startsWith(this.prefix) && !key.includes(SET_ASIDE),
    );
    return [
      ...new Set([...stored.map((key) => key.slice(this.prefix.length)), ...this.slots.keys()]),
    ];
  }

  /** A name always goes with the same format. */
  slot<T>(name: string, format: Format<T>): Slot<T> {
    const slot =
      this.slots.get(name) ??
      untracked(
        () =>
          new Slot<unknown>(this.prefix + name, format, (trouble) =>
            this.notices.showOnce(NOTICES[trouble]),
          ),
      );
    this.slots.set(name, slot);
    return slot as Slot<T>;
  }
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

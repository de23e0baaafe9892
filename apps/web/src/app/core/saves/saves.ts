import {
  computed,
  DOCUMENT,
  inject,
  Injectable,
  type Signal,
  signal,
  untracked,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import type { Format } from '@engine/formats/format';
import {
  FIRST_FOLDER,
  folderOf,
  isSeenFrom,
  keyOf,
  nameIn,
  PLAYER,
  PLAYING,
  PLAYING_SAVE,
} from '@engine/players/folders';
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
  readonly key: string;
  /** `undefined` removes the save, which needs no format. */
  readonly value: unknown;
  readonly format: Format<unknown> | undefined;
}

/** A save's key is its name, after its player's folder unless all players share it. */
@Injectable({ providedIn: 'root' })
export class Saves {
  private readonly notices = inject(Notices);
  private readonly prefix = prefixOf(inject(DOCUMENT));
  private readonly opened = new Map<string, StoredValue<unknown>>();
  private readonly followed = signal(FIRST_FOLDER);
  private readonly changes = signal(0);

  /** The present player's. When it changes, the page on show is made anew. */
  readonly folder = this.followed.asReadonly();
  /** Changes whenever saves may have come or gone. */
  readonly revision = this.changes.asReadonly();

  constructor() {
    this.follow();
    // A page that comes back from the browser's cache has missed its storage events.
    merge(fromEvent(window, 'storage'), fromEvent(window, 'pageshow'))
      .pipe(takeUntilDestroyed())
      .subscribe(() => {
        this.opened.forEach((stored) => stored.refresh());
        this.follow();
      });
  }

  /** Of every save, whether stored or held in memory, but not of those set aside. */
  keys(): string[] {
    const stored = storedKeys().flatMap((key) =>
      key.startsWith(this.prefix) && !key.includes(SET_ASIDE) ? key.slice(this.prefix.length) : [],
    );
    const held = [...this.opened].filter(([, save]) => untracked(save.value) !== undefined);
    return [...new Set([...stored, ...held.map(([key]) => key)])];
  }

  /** Of those saves that the present player sees. */
  names(): string[] {
    const folder = untracked(this.folder);
    return this.keys().flatMap((key) => (isSeenFrom(folder, key) ? nameIn(key) : []));
  }

  switchTo(folder: string): void {
    this.at(PLAYING, PLAYING_SAVE).update(() => folder);
    this.follow();
  }

  /** The characters that each stored save takes, by its key. */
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
      this.storeNamesBefore(writes.flatMap(({ key, value }) => (value === undefined ? [] : key)));
      const steps = writes.map(({ key: own, value, format }) => {
        const stored = format && value !== undefined ? this.at(own, format) : this.opened.get(own);
        const [key, text] = [this.prefix + own, stored?.textOf(value) ?? null];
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
      if (writes.some(({ key }) => key === PLAYING)) this.follow();
      else this.changes.update((count) => count + 1);
      return true;
    } catch {
      for (const { key, before } of done) this.restore(key, before);
      return false;
    }
  }

  /** The present player's save, which stays theirs if another takes over. */
  open<T>(name: string, format: Format<T>): StoredValue<T> {
    return this.at(keyOf(untracked(this.folder), name), format);
  }

  /** For a service that outlives the page: the save of whoever is playing. */
  following<T>(name: string, format: Format<T>): Signal<StoredValue<T>> {
    return computed(() => this.at(keyOf(this.folder(), name), format));
  }

  /** A name always goes with the same format. */
  at<T>(key: string, format: Format<T>): StoredValue<T> {
    const stored = this.opened.get(key) ?? untracked(() => this.create<unknown>(key, format));
    this.opened.set(key, stored);
    return stored as StoredValue<T>;
  }

  protected create<T>(key: string, format: Format<T>): StoredValue<T> {
    return new StoredValue(
      this.prefix + key,
      format,
      (trouble) => this.notices.showOnce(describeTrouble(trouble)),
      () => this.storeNamesBefore([key]),
    );
  }

  /** A game that was stored without its player's name would be someone else's after a reload. */
  private storeNamesBefore(keys: readonly string[]): void {
    if (keys.every((key) => key === PLAYER || (key !== PLAYING && folderOf(key) === undefined)))
      return;
    const areNames = keys.every((key) => nameIn(key) === PLAYER);
    for (const [key, stored] of this.opened) {
      const comesFirst = areNames ? key === PLAYER : nameIn(key) === PLAYER;
      if (comesFirst && !keys.includes(key) && !stored.flush())
        throw new Error(`${key} is not stored.`);
    }
  }

  private follow(): void {
    untracked(() => {
      this.followed.set(this.at(PLAYING, PLAYING_SAVE).value() ?? FIRST_FOLDER);
      this.changes.update((count) => count + 1);
    });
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

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

export function storedEntries(): [string, string][] {
  try {
    return Object.entries<string>(localStorage);
  } catch {
    return [];
  }
}

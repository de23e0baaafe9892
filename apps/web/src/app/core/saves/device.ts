import { inject, type Signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import type { Device } from '@engine/saves/kinds';
import type { AllSaves } from '@engine/saves/players';
import { fromEvent, map, merge } from 'rxjs';
import { Library } from './library';

/** What the player sees of storage, for a page that only shows it. It follows other tabs and an import. */
export function injectDevice(): Signal<Device> {
  const library = inject(Library);
  return following(() => library.read());
}

/** The same, for every player. */
export function injectAllSaves(): Signal<AllSaves> {
  const library = inject(Library);
  return following(() => library.readAll());
}

function following<T>(read: () => T): Signal<T> {
  const changes = merge(
    fromEvent(window, 'storage'),
    fromEvent(window, 'pageshow'),
    inject(Library).changed$,
  );
  return toSignal(changes.pipe(map(read)), { initialValue: read() });
}

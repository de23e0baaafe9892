import { inject, type Signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import type { Device } from '@engine/saves/kinds';
import { fromEvent, map, merge } from 'rxjs';
import { Library } from './library';

/** All that is stored, for a page that only shows it. It follows other tabs and an import. */
export function injectDevice(): Signal<Device> {
  const library = inject(Library);
  const changes = merge(
    fromEvent(window, 'storage'),
    fromEvent(window, 'pageshow'),
    library.changed$,
  );
  return toSignal(changes.pipe(map(() => library.read())), { initialValue: library.read() });
}

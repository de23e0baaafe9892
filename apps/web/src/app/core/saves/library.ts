import { inject, Injectable } from '@angular/core';
import { type Changes, type Device, kindOf } from '@engine/saves/kinds';
import { Subject } from 'rxjs';
import { Saves } from './saves';

/** For the pages that stay in English. A translated one needs whole sentences. */
export const NO_ROOM = 'this browser’s storage is full or blocked';

/** All that is stored, for a change that spans several saves or that the player is told of. */
@Injectable({ providedIn: 'root' })
export class Library {
  private readonly saves = inject(Saves);
  private readonly changed = new Subject<void>();

  readonly changed$ = this.changed.asObservable();

  read(): Device {
    return new Map(
      this.saves.names().flatMap((name) => {
        const kind = kindOf(name);
        const value = kind && this.saves.open(name, kind.format).refresh();
        return value === undefined ? [] : [[name, value] as const];
      }),
    );
  }

  /** Makes all of the changes and gives true, or none of them. */
  change(changesTo: (device: Device) => Changes): boolean {
    const changes = changesTo(this.read());
    const isSaved = this.saves.writeAll(
      [...changes].map(([name, value]) => ({ name, value, format: kindOf(name)?.format })),
    );
    if (isSaved) this.changed.next();
    return isSaved;
  }
}

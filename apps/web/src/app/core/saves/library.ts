import { inject, Injectable } from '@angular/core';
import { isSeenFrom, nameIn, PLAYING } from '@engine/players/folders';
import { type Changes, type Device, kindOf } from '@engine/saves/kinds';
import { type AllSaves, deviceOf, forEachPlayer, inFolder } from '@engine/saves/players';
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

  /** What the present player sees. */
  read(): Device {
    const folder = this.saves.folder();
    return deviceOf(
      this.valuesOf(this.saves.keys().filter((key) => isSeenFrom(folder, key))),
      folder,
    );
  }

  /** Every player's. Another tab's change of player counts once this tab has followed it. */
  readAll(): AllSaves {
    return this.valuesOf(this.saves.keys()).set(PLAYING, this.saves.folder());
  }

  /** Makes all of the changes and gives true, or none of them. */
  change(changesTo: (device: Device) => Changes): boolean {
    return this.write(inFolder(this.saves.folder(), changesTo(this.read())));
  }

  /** The same, to what each player sees. */
  changeForEach(changesTo: (device: Device) => Changes): boolean {
    return this.changeAll((all) => forEachPlayer(all, changesTo));
  }

  /** The same, by key. */
  changeAll(changesTo: (all: AllSaves) => Changes): boolean {
    return this.write(changesTo(this.readAll()));
  }

  /** Tells whether all of these, by key, are stored. What isn't holds for this visit all the same. */
  writeAnyway(changes: Changes): boolean {
    if (this.write(changes)) return true;
    const outcomes = [...changes].map(([key, value]) => {
      const kind = kindOf(nameIn(key));
      const stored = kind && this.saves.at(key, kind.format);
      return value === undefined ? stored?.remove() : stored?.update(() => value);
    });
    this.changed.next();
    return outcomes.every(Boolean);
  }

  private write(changes: Changes): boolean {
    const isSaved = this.saves.writeAll(
      [...changes].map(([key, value]) => ({ key, value, format: kindOf(nameIn(key))?.format })),
    );
    if (isSaved) this.changed.next();
    return isSaved;
  }

  private valuesOf(keys: readonly string[]): Map<string, unknown> {
    return new Map(
      keys.flatMap((key) => {
        const kind = kindOf(nameIn(key));
        const value = kind && this.saves.at(key, kind.format).refresh();
        return value === undefined ? [] : [[key, value] as const];
      }),
    );
  }
}

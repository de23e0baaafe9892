import { inject, Injectable } from '@angular/core';
import { type Device, kindOf } from '@engine/saves/kinds';
import { migrate } from '@engine/saves/migrate';
import { DEFAULT_BANK } from '@engine/words/bank';
import { SITE } from '../api/site-settings';
import { Library } from './library';
import { Saves } from './saves';

@Injectable({ providedIn: 'root' })
export class Migrations {
  private readonly saves = inject(Saves);
  private readonly library = inject(Library);
  private readonly defaultList = inject(SITE).lists[0]?.id ?? DEFAULT_BANK.list;

  /** Tells whether every change is stored. One that isn't holds for this visit all the same. */
  run(): boolean {
    const outcomes = [...migrate(this.library.read(), this.defaultList)].map(([name, value]) => {
      const kind = kindOf(name);
      return !!kind && this.saves.open(name, kind.format).update(() => value);
    });
    return outcomes.every(Boolean);
  }

  appliedTo(backup: Device): Device {
    return new Map([...backup, ...migrate(backup, this.defaultList)]);
  }
}

import { inject, Injectable } from '@angular/core';
import { type Device } from '@engine/saves/kinds';
import { deviceOf } from '@engine/saves/players';
import { FIRST_FOLDER } from '@engine/players/folders';
import { migrate } from '@engine/saves/migrate';
import { DEFAULT_BANK } from '@engine/words/bank';
import { SITE } from '../api/site-settings';
import { Library } from './library';

@Injectable({ providedIn: 'root' })
export class Migrations {
  private readonly library = inject(Library);
  private readonly defaultList = inject(SITE).lists[0]?.id ?? DEFAULT_BANK.list;

  /** Tells whether every change is stored. Only the first player's saves are old enough to need any. */
  run(): boolean {
    const device = deviceOf(this.library.readAll(), FIRST_FOLDER);
    return this.library.writeAnyway(migrate(device, this.defaultList));
  }

  appliedTo(backup: Device): Device {
    return new Map([...backup, ...migrate(backup, this.defaultList)]);
  }
}

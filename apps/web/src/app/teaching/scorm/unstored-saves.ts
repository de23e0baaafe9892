import { Injectable } from '@angular/core';
import type { Format } from '@engine/formats/format';
import { Saves } from '../../core/saves/saves';
import { StoredValue } from '../../core/saves/stored-value';

class UnstoredValue<T> extends StoredValue<T> {
  override refresh(): T | undefined {
    return this.value();
  }

  override update(change: (held: T | undefined) => T | undefined): boolean {
    const after = change(this.value());
    if (after !== undefined) this.setInMemory(after);
    return true;
  }
}

/** Saves that last for one visit. Only the platform knows which pupil is at a shared computer. */
@Injectable()
export class UnstoredSaves extends Saves {
  override keys(): string[] {
    return [];
  }

  protected override create<T>(key: string, format: Format<T>): StoredValue<T> {
    return new UnstoredValue(key, format, () => undefined);
  }
}

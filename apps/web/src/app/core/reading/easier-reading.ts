import { computed, DOCUMENT, effect, inject, Injectable } from '@angular/core';
import { READING, READING_SAVE } from '@engine/saves/reading';
import { Saves } from '../saves/saves';

/** The setting for a plain font, more spacing and larger type. styles/easier-reading.css has the look. */
@Injectable({ providedIn: 'root' })
export class EasierReading {
  private readonly stored = inject(Saves).following(READING, READING_SAVE);

  readonly isOn = computed(() => this.stored().value()?.isEasier ?? false);

  constructor() {
    const { classList } = inject(DOCUMENT).documentElement;
    effect(() => classList.toggle('easier-reading', this.isOn()));
  }

  choose(isEasier: boolean): void {
    this.stored().update(() => ({ isEasier }));
  }
}

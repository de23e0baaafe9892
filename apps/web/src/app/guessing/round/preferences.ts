import { computed, inject, Injectable, InjectionToken } from '@angular/core';
import type { Rules } from '@engine/guessing/game';
import { filterOf, levelOf, type Settings, SETTINGS_SAVE } from '@engine/guessing/settings';
import { Saves } from '../../storage/saves';
import { Lists } from '../../words/lists';

/** Each guessing game's page provides its own, and the shared parts play by them. */
export const RULES = new InjectionToken<Rules>('rules of the guessing game');

/** One guessing game's settings, with the defaults filled in. */
@Injectable()
export class Preferences {
  private readonly rules = inject(RULES);
  private readonly lists = inject(Lists);
  private readonly stored = inject(Saves).open(`${this.rules.id}.settings`, SETTINGS_SAVE);

  readonly chosen = computed<Settings>(() => this.stored.value() ?? {});
  readonly list = computed(() => this.chosen().list ?? this.lists.defaultId);
  readonly level = computed(() => levelOf(this.rules, this.chosen(), this.list()));
  readonly filter = computed(() => filterOf(this.rules, this.chosen(), this.list()));

  change(change: Settings): void {
    this.stored.update((settings) => ({ ...settings, ...change }));
  }
}

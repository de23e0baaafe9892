import { computed, inject, Injectable } from '@angular/core';
import { filterOf, levelOf, type Settings, SETTINGS_SAVE } from '@engine/guessing/settings';
import { Saves } from '../storage/saves';
import { Lists } from '../words/lists';
import { RULES } from './rules';

/** One guessing game's settings, with the defaults filled in. */
@Injectable()
export class Preferences {
  private readonly rules = inject(RULES);
  private readonly lists = inject(Lists);
  private readonly slot = inject(Saves).slot(`${this.rules.id}.settings`, SETTINGS_SAVE);

  readonly chosen = computed<Settings>(() => this.slot.value() ?? {});
  readonly list = computed(() => this.chosen().list ?? this.lists.defaultId);
  readonly level = computed(() => levelOf(this.rules, this.chosen(), this.list()));
  readonly filter = computed(() => filterOf(this.rules, this.chosen(), this.list()));

  change(change: Settings): void {
    this.slot.update((settings) => ({ ...settings, ...change }));
  }
}

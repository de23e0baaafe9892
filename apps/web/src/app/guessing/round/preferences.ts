import { computed, effect, inject, Injectable, InjectionToken, untracked } from '@angular/core';
import type { Rules } from '@engine/guessing/game';
import {
  filterOf,
  levelOf,
  type Settings,
  SETTINGS_SAVE,
  withChange,
  withoutList,
} from '@engine/guessing/settings';
import { onErrorResumeNext } from 'rxjs';
import { Saves } from '../../core/saves/saves';
import { Notices } from '../../ui/notices';
import { Lists } from '../../core/words/lists';

/** Each guessing game's page provides its own, and the shared parts play by them. */
export const RULES = new InjectionToken<Rules>('rules of the guessing game');

/** One guessing game's settings, with the defaults filled in. */
@Injectable()
export class Preferences {
  private readonly rules = inject(RULES);
  private readonly lists = inject(Lists);
  private readonly notices = inject(Notices);
  private readonly stored = inject(Saves).open(`${this.rules.id}.settings`, SETTINGS_SAVE);

  readonly chosen = computed<Settings>(() => this.stored.value() ?? {});
  private readonly goneList = computed(() => {
    const { list } = this.chosen();
    return list !== undefined && this.lists.isGone(list) ? list : undefined;
  });
  readonly list = computed(() =>
    this.lists.inPlay((this.goneList() ? undefined : this.chosen().list) ?? this.lists.defaultId()),
  );
  readonly level = computed(() => levelOf(this.rules, this.chosen(), this.list()));
  readonly filter = computed(() => filterOf(this.rules, this.chosen(), this.list()));

  constructor() {
    if (!this.lists.find(this.list())) onErrorResumeNext(this.lists.discover()).subscribe();
    effect(() => {
      const gone = this.goneList();
      if (gone) untracked(() => this.forget(gone));
    });
  }

  change(change: Settings): void {
    this.lists.noteChoice(change.list);
    this.stored.update((settings = {}) => withChange(settings, change));
  }

  private forget(list: string): void {
    this.stored.update((settings = {}) => withoutList(settings, list));
    const name = this.lists.find(this.lists.defaultId())?.name;
    this.notices.show(
      $localize`The list that you chose is no longer here, so the next word is from “${name}:list:”.`,
    );
  }
}

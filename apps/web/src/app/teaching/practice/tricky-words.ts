import { computed, inject, Injectable } from '@angular/core';
import { OWN_LISTS_SAVE } from '@engine/lists/own-lists';
import { holds, TRICKY, TRICKY_SAVE, type TrickyWord } from '@engine/teaching/practice/saves';
import type { Source } from '@engine/teaching/practice/source';
import {
  following,
  followingOwn,
  isDue,
  type Try,
  withTry,
} from '@engine/teaching/practice/tricky';
import { Saves } from '../../core/saves/saves';
import { Today } from '../../ui/today';

/** The learner's tricky words, as their lists now have them. */
@Injectable({ providedIn: 'root' })
export class TrickyWords {
  private readonly saves = inject(Saves);
  private readonly stored = this.saves.following(TRICKY, TRICKY_SAVE);
  private readonly ownLists = this.saves.open('lists', OWN_LISTS_SAVE).value;
  private readonly today = inject(Today).date;

  readonly all = computed(() => followingOwn(this.stored().value() ?? [], this.ownLists() ?? []));
  readonly open = computed(() => this.all().filter((word) => !holds(word)));
  readonly due = computed(() => this.open().filter((word) => isDue(word, this.today())));

  note(tried: Try): void {
    this.change((words) => withTry(words, tried, this.today()));
  }

  /** For a site's list, which is known only once it has loaded. */
  follow(list: string, source: Source): void {
    this.change((words) => following(words, list, source));
  }

  forget(): void {
    this.change(() => []);
  }

  private change(changed: (words: readonly TrickyWord[]) => readonly TrickyWord[]): void {
    this.stored().update((stored) => {
      const words = changed(followingOwn(stored ?? [], this.ownLists() ?? []));
      return stored || words.length > 0 ? words : undefined;
    });
  }
}

import { computed, inject, Injectable } from '@angular/core';
import { Router } from '@angular/router';
import { GAME_IDS, type GameId } from '@engine/registry/games';
import { SETTINGS_SAVE } from '@engine/guessing/settings';
import { OWN_PREFIX } from '@engine/site';
import { OWN_LISTS_SAVE, type OwnList, ownList, withList } from '@engine/lists/own-lists';
import type { Word } from '@engine/words/word';
import { newId } from '../storage/new-id';
import { Saves } from '../storage/saves';

/** Changes to the player's own lists. */
@Injectable({ providedIn: 'root' })
export class OwnLists {
  private readonly stored = inject(Saves).open('lists', OWN_LISTS_SAVE);
  private readonly router = inject(Router);
  private readonly settings = GAME_IDS.map((game) =>
    inject(Saves).open(`${game}.settings`, SETTINGS_SAVE),
  );

  readonly all = computed(() => this.stored.value() ?? []);

  add(name: string, words: readonly Word[]): OwnList {
    const added = withList(this.stored.refresh() ?? [], ownList(OWN_PREFIX + newId(), name, words));
    this.stored.update(() => added.lists);
    return added.list;
  }

  /** If another tab has deleted the list, the edit brings it back. */
  edit(id: string, name: string, words: readonly Word[]): void {
    const edited = ownList(id, name, words);
    this.stored.update((lists = []) =>
      lists.some((list) => list.id === id)
        ? lists.map((list) => (list.id === id ? edited : list))
        : [...lists, edited],
    );
  }

  delete(id: string): void {
    this.stored.update((lists) => lists?.filter((list) => list.id !== id));
    for (const stored of this.settings) {
      stored.update((chosen) => (chosen?.list === id ? { ...chosen, list: undefined } : chosen));
    }
  }

  /** Chooses the list for both games, and opens one. */
  play(id: string, game: GameId): void {
    for (const stored of this.settings) stored.update((chosen) => ({ ...chosen, list: id }));
    void this.router.navigate([game]);
  }
}

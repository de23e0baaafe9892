import { computed, inject, Injectable } from '@angular/core';
import { GAME_IDS, type GameId } from '@engine/guessing/game';
import { SETTINGS_SAVE } from '@engine/guessing/settings';
import { OWN_PREFIX } from '@engine/site';
import { type OwnList, ownList, withList } from '@engine/lists/own-lists';
import type { Word } from '@engine/words/word';
import { Address } from '../site/address';
import { newId } from '../storage/new-id';
import { Saves } from '../storage/saves';
import { Lists } from '../words/lists';

/** Changes to the player's own lists. */
@Injectable({ providedIn: 'root' })
export class OwnLists {
  private readonly slot = inject(Lists).own;
  private readonly address = inject(Address);
  private readonly settings = GAME_IDS.map((game) =>
    inject(Saves).slot(`${game}.settings`, SETTINGS_SAVE),
  );

  readonly all = computed(() => this.slot.value() ?? []);

  add(name: string, words: readonly Word[]): OwnList {
    const added = withList(this.slot.refresh() ?? [], ownList(OWN_PREFIX + newId(), name, words));
    this.slot.update(() => added.lists);
    return added.list;
  }

  /** If another tab has deleted the list, the edit brings it back. */
  edit(id: string, name: string, words: readonly Word[]): void {
    const edited = ownList(id, name, words);
    this.slot.update((lists = []) =>
      lists.some((list) => list.id === id)
        ? lists.map((list) => (list.id === id ? edited : list))
        : [...lists, edited],
    );
  }

  delete(id: string): void {
    this.slot.update((lists) => lists?.filter((list) => list.id !== id));
    for (const slot of this.settings) {
      slot.update((chosen) => (chosen?.list === id ? { ...chosen, list: undefined } : chosen));
    }
  }

  /** Chooses the list for both games, and opens one. */
  play(id: string, game: GameId): void {
    for (const slot of this.settings) slot.update((chosen) => ({ ...chosen, list: id }));
    this.address.go(game);
  }
}

import { computed, inject, Injectable, type Signal } from '@angular/core';
import { foldersIn, keyOf, type Player, PLAYER, PLAYER_SAVE } from '@engine/players/folders';
import { Saves } from './saves';

export interface NamedPlayer extends Player {
  /** Their name, or a stand-in for one who has none. */
  readonly label: string;
}

/** Who plays on this device. */
@Injectable({ providedIn: 'root' })
export class Players {
  private readonly saves = inject(Saves);
  private chosenAt = -Infinity;

  readonly all = computed((): NamedPlayer[] => {
    this.saves.revision();
    let unnamed = 0;
    return foldersIn(this.saves.keys(), this.saves.folder()).map((folder) => {
      const identity = this.saves.at(keyOf(folder, PLAYER), PLAYER_SAVE).value();
      const label = identity?.name || $localize`Player ${++unnamed}:number:`;
      return { ...identity, folder, label };
    });
  });
  readonly areSeveral = computed(() => this.all().length > 1);
  /** Undefined for someone who plays alone. */
  readonly playing: Signal<NamedPlayer | undefined> = computed(() =>
    this.areSeveral() ? this.all().find(({ folder }) => folder === this.saves.folder()) : undefined,
  );

  choose(folder: string): void {
    this.chosenAt = Date.now();
    this.saves.switchTo(folder);
  }

  /** Whether someone has just said who they are, and needn't be asked again. */
  wasChosenWithin(milliseconds: number): boolean {
    return Date.now() - this.chosenAt < milliseconds;
  }
}

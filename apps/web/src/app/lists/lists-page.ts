import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { GameId } from '@engine/registry/games';
import { counted } from '@engine/phrases';
import { type ListLinkFault, parseListCode, type SharedList } from '@engine/lists/list-link';
import { type OwnList, ownList } from '@engine/lists/own-lists';
import { LINK_FAULTS } from '../ui/problem';
import { TopBar } from '../ui/top-bar';
import { ListCard } from './list-card';
import { ListEditor } from './list-editor';
import { newListId, OwnLists } from './own-lists';
import { PlayButtons } from './play-buttons';

/** `#/lists` manages the player's lists, and `#/lists/CODE` offers one that came by link. */
@Component({
  selector: 'app-lists-page',
  imports: [ListCard, ListEditor, PlayButtons, RouterLink, TopBar],
  templateUrl: './lists-page.html',
  host: { class: 'page narrow' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ListsPage {
  readonly code = input<string>();

  protected readonly lists = inject(OwnLists);

  protected readonly counted = counted;
  protected readonly shared = computed(() => {
    const code = this.code();
    return code === undefined ? undefined : parseListCode(code);
  });
  /** Several editors can be open, and those with unsaved text open again after a reload. */
  protected readonly editing = signal(Object.keys(this.lists.drafts()));
  protected readonly nextId = signal(newListId());
  /** The lists that are being written, or a blank one where there is nothing else to show. */
  protected readonly newIds = computed(() => {
    const ids = this.editing().filter((id) => !this.find(id));
    return ids.length + this.lists.all().length > 0 ? ids : [this.nextId()];
  });
  protected readonly shownIds = computed(() => [
    ...this.newIds(),
    ...this.lists
      .all()
      .map(({ id }) => id)
      .reverse(),
  ]);

  protected find(id: string): OwnList | undefined {
    return this.lists.all().find((list) => list.id === id);
  }

  protected edit(id: string): void {
    this.editing.update((ids) => (ids.includes(id) ? ids : [...ids, id]));
  }

  protected close(id: string): void {
    this.editing.update((ids) => ids.filter((other) => other !== id));
    if (id === this.nextId()) this.nextId.set(newListId());
  }

  protected describeFault(fault: ListLinkFault): string {
    if (fault.code === 'unusable') return `This link’s list can’t be used. ${fault.reason}`;
    return fault.code === 'too-large'
      ? 'This link unpacks to more than a list may hold, so it was not opened.'
      : LINK_FAULTS[fault.code];
  }

  protected accept({ name, words }: SharedList, game: GameId): void {
    this.lists.play(ownList(newListId(), name, words), game);
  }
}

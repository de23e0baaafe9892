import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { GameId } from '@engine/registry/games';
import { counted } from '@engine/phrases';
import { type ListLinkFault, parseListCode, type SharedList } from '@engine/lists/list-link';
import { LINK_FAULTS } from '../ui/problem';
import { TopBar } from '../ui/top-bar';
import { ListCard } from './list-card';
import { ListEditor } from './list-editor';
import { OwnLists } from './own-lists';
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
  /** A list's id, or `new`. */
  protected readonly editing = signal<string | undefined>(undefined);

  protected describeFault(fault: ListLinkFault): string {
    if (fault.code === 'unusable') return `This link’s list can’t be used. ${fault.reason}`;
    return fault.code === 'too-large'
      ? 'This link unpacks to more than a list may hold, so it was not opened.'
      : LINK_FAULTS[fault.code];
  }

  protected accept({ name, words }: SharedList, game: GameId): void {
    this.lists.play(this.lists.add(name, words).id, game);
  }
}

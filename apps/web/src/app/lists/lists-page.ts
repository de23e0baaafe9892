import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import type { GameId } from '@engine/guessing/game';
import { counted } from '@engine/phrases';
import { parseListCode, type SharedList } from '@engine/lists/list-link';
import { Address } from '../site/address';
import { TopBar } from '../ui/top-bar';
import { ListCard } from './list-card';
import { ListEditor } from './list-editor';
import { OwnLists } from './own-lists';
import { PlayButtons } from './play-buttons';

/** `#/lists` manages the player's lists, and `#/lists/CODE` offers one that came by link. */
@Component({
  selector: 'app-lists-page',
  imports: [ListCard, ListEditor, PlayButtons, TopBar],
  templateUrl: './lists-page.html',
  host: { class: 'page narrow' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ListsPage {
  protected readonly lists = inject(OwnLists);
  private readonly code = inject(Address).segments()[1];

  protected readonly counted = counted;
  protected readonly shared = this.code === undefined ? undefined : parseListCode(this.code);
  /** A list's id, or `new`. */
  protected readonly editing = signal<string | undefined>(undefined);

  protected accept({ name, words }: SharedList, game: GameId): void {
    this.lists.play(this.lists.add(name, words).id, game);
  }
}

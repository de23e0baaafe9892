import { computed, inject, Injectable, untracked } from '@angular/core';
import { ADVENTURE_RESULTS, ADVENTURE_RESULTS_SAVE } from '@engine/adventure/daily/results';
import { type Book, BOOK_SAVE, isOwn, newBook } from '@engine/friends/book';
import { type Arrival, withPost } from '@engine/friends/changes';
import { type Post, tidyNickname, toPostCode } from '@engine/friends/post';
import { namesIn } from '@engine/friends/table';
import { GAME_IDS } from '@engine/guessing/registry/games';
import { RESULTS_SAVE } from '@engine/guessing/results';
import { FRIENDS } from '@engine/players/folders';
import { withOwnGames } from '@engine/saves/friends';
import { type Device, KINDS, saveOf } from '@engine/saves/kinds';
import { inFolder } from '@engine/saves/players';
import { Links } from '../core/links/links';
import { Library } from '../core/saves/library';
import { newId } from '../core/saves/new-id';
import { Saves } from '../core/saves/saves';
import { Today } from '../ui/today';

/** The present player's friends. Nothing is stored until they give a nickname or open a friend's link. */
@Injectable({ providedIn: 'root' })
export class Friends {
  private readonly saves = inject(Saves);
  private readonly library = inject(Library);
  private readonly links = inject(Links);
  private readonly today = inject(Today).date;
  private readonly followed = [
    this.saves.following(FRIENDS, BOOK_SAVE),
    this.saves.following(ADVENTURE_RESULTS, ADVENTURE_RESULTS_SAVE),
    ...GAME_IDS.map((game) => this.saves.following(`${game}.results`, RESULTS_SAVE)),
  ];

  readonly device = computed(() => {
    this.saves.revision();
    for (const stored of this.followed) stored().value();
    return untracked(() => this.library.read());
  });
  readonly book = computed(() => this.bookIn(this.device()));
  readonly name = computed(() => this.book().name);
  private readonly names = computed(() => namesIn(this.book()));

  nameOf(who: string | undefined): string {
    if (isOwn(this.book(), who)) return $localize`:The player, among friends:You`;
    return this.names().get(who ?? '') || $localize`A friend`;
  }

  /** Tells whether it is stored. If not, it holds for this visit. */
  change(change: (book: Book) => Book): boolean {
    const book = change(this.bookIn(this.library.read()));
    return this.library.writeAnyway(inFolder(this.saves.folder(), new Map([[FRIENDS, book]])));
  }

  /** Stores the games that the player has finished since, while their boards are still there. */
  keep(): void {
    const device = this.library.read();
    if (device.has(FRIENDS) && this.bookIn(device) !== device.get(FRIENDS))
      this.change((book) => book);
  }

  rename(typed: string): void {
    const name = tidyNickname(typed);
    if (name !== this.name()) this.change((book) => ({ ...book, name }));
  }

  /** From links that the player has opened or pasted. The last sender becomes the one to beat. */
  receive(posts: readonly Post[]): { arrivals: Arrival[]; isStored: boolean } {
    const arrivals: Arrival[] = [];
    const isStored = this.change((before) =>
      posts.reduce((book, post) => {
        const { book: after, arrival } = withPost(book, post, this.today());
        arrivals.push(arrival);
        return { ...after, rival: posts.length === 1 ? post.people[0].id : undefined };
      }, before),
    );
    return { arrivals, isStored };
  }

  linkTo(post: Post): string {
    return this.links.to('friends', toPostCode(post));
  }

  private bookIn(device: Device): Book {
    const stored = saveOf(device, KINDS.friends) ?? newBook(newId());
    return withOwnGames(device, stored, this.today());
  }
}

import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import type { Friend, Score } from '@engine/friends/book';
import { asSelf, withoutFriend, withoutScore } from '@engine/friends/changes';
import { removeFromOwnGroups } from '@engine/saves/groups/friends-mirror';
import { Library } from '../../core/saves/library';
import { gameName } from '../../dailies/wording';
import { Confirm } from '../../ui/confirm';
import { DialogButton } from '../../ui/dialog-button';
import { Today } from '../../ui/today';
import { Friends } from '../friends';
import { describeDay, describePlay } from '../wording';

/** A button for each friend, behind which their results can be removed. */
@Component({
  selector: 'app-friend-list',
  imports: [DialogButton],
  templateUrl: './friend-list.html',
  styles: `
    li {
      display: flex;
      gap: var(--space-2);
      align-items: center;
      justify-content: space-between;
      padding-block: var(--space-1);
      border-top: 1px solid var(--line);
      font-size: var(--text-s);
    }

    li button {
      position: relative;
    }

    b {
      display: block;
    }
  `,
  host: { class: 'row' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FriendList {
  protected readonly friends = inject(Friends);
  private readonly library = inject(Library);
  private readonly confirm = inject(Confirm);
  private readonly today = inject(Today).date;

  protected readonly describeDay = describeDay;
  protected readonly shown = computed(() =>
    this.friends.book().friends.filter((one) => !one.isHidden),
  );

  protected scoresOf({ id }: Friend): Score[] {
    const scores = this.friends.book().scores.filter(({ who }) => who === id);
    return scores.sort((a, b) => b.date.localeCompare(a.date));
  }

  protected describe(score: Score): string {
    return `${gameName(score.game)}: ${describePlay(score.game, score)}`;
  }

  protected async removeScore(score: Score): Promise<void> {
    const isSure = await this.confirm.ask({
      question: $localize`Remove this result?`,
      detail: $localize`If you made a group that has it, it is removed there for everyone.`,
      yes: $localize`Remove`,
    });
    if (!isSure) return;
    this.library.change((device) => removeFromOwnGroups(device, [score]));
    this.friends.change((book) => withoutScore(book, score));
  }

  protected async remove(friend: Friend): Promise<void> {
    const { id } = friend;
    const isSure = await this.confirm.ask({
      question: $localize`Take ${this.friends.nameOf(id)}:name: off your table?`,
      detail: $localize`Their results are deleted here. If you made a group that they are in, their results there are removed for everyone, and only replacing its link keeps new ones out.`,
      yes: $localize`Remove`,
    });
    if (!isSure) return;
    this.library.change((device) =>
      removeFromOwnGroups(device, this.scoresOf(friend), this.today()),
    );
    this.friends.change((book) => withoutFriend(book, id));
  }

  protected async claim(friend: Friend): Promise<void> {
    const isSure = await this.confirm.ask({
      question: $localize`Is ${this.friends.nameOf(friend.id)}:name: you, on another device?`,
      detail: $localize`The two rows become one, and from now on this device sends results as that player. This can’t be undone.`,
      yes: $localize`That’s me`,
    });
    if (isSure) this.friends.change((book) => asSelf(book, friend));
  }
}

import {
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  input,
  linkedSignal,
  output,
  signal,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import { fromRow } from '@engine/lists/entry-row';
import { hasWordToPlay, type OwnList } from '@engine/lists/own-lists';
import { GAME_IDS } from '@engine/guessing/registry/games';
import { isPlayable } from '@engine/words/entry';
import { languageName } from '../ui/format';
import { Confirm } from '../ui/confirm';
import { Announcer } from '../ui/announcer';
import { Icon } from '../ui/icon';
import { doubtsText, leftOutText } from './entry-wording';
import { ListShare } from './list-share';
import { MoreMenu } from './more-menu';
import { OwnLists } from './own-lists';
import { Shelf } from './shelf';
import { startLabels, wordCount } from './wording';

@Component({
  selector: 'app-list-card',
  imports: [Icon, ListShare, MoreMenu, RouterLink],
  templateUrl: './list-card.html',
  styleUrl: './list-card.css',
  host: {
    class: 'card stack',
    role: 'group',
    tabindex: '-1',
    '[attr.aria-label]': 'list().name',
    '[class.compact]': 'isCompact() || shelf.ticked()',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ListCard {
  readonly list = input.required<OwnList>();
  /** It is one line, until it is opened. */
  readonly isCompact = input(false);
  /** It was the last to be saved or edited, and so starts open. */
  readonly isLast = input(false);
  readonly editAsked = output();
  /** It is about to leave the page, with the focus. */
  readonly left = output();

  protected readonly lists = inject(OwnLists);
  protected readonly shelf = inject(Shelf);
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly confirm = inject(Confirm);
  private readonly announcer = inject(Announcer);

  protected readonly games = GAME_IDS;
  protected readonly labels = startLabels();
  protected readonly doubtsText = doubtsText;
  protected readonly isOpen = linkedSignal(this.isLast);
  protected readonly isSharing = signal(false);
  protected readonly summary = computed(() => {
    const { rows, language } = this.list();
    const size = wordCount(rows.length);
    return language ? `${size} · ${languageName(language)}` : size;
  });
  protected readonly hasWordToPlay = computed(() => hasWordToPlay(this.list()));
  protected readonly leftOut = computed(() => {
    const { rows, language } = this.list();
    const others = rows.filter((row) => !isPlayable(fromRow(row), language));
    return leftOutText(others.length, rows.length);
  });

  focus(): void {
    this.host.focus();
  }

  protected shelve(isPutAway: boolean): void {
    if (this.shelf.move([this.list().id], isPutAway)) this.left.emit();
  }

  protected async delete(): Promise<void> {
    const { id, name } = this.list();
    const question = {
      question: $localize`Delete “${name}:name:”?`,
      detail: this.lists.isSetForClass(id)
        ? $localize`A class that it is set for keeps its own copy, and its results. Any other hand-ins for it go too. This can’t be undone.`
        : $localize`Any hand-ins for it go too. This can’t be undone.`,
      yes: $localize`Delete for good`,
    };
    if ((await this.confirm.ask(question)) && this.lists.delete(id))
      this.announcer.say($localize`“${name}:name:” is deleted.`);
  }
}

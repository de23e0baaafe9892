import { ChangeDetectionStrategy, Component, computed, input, signal } from '@angular/core';
import type { ListContent } from '@engine/lists/own-lists';
import type { Weeks } from '@engine/teaching/ready-made/levels';
import { wordCount } from '../../lists/wording';
import { plural } from '../../ui/format';
import { AddButton } from './add-button';
import { weeklyLists } from './levels';

const SAMPLE_SIZE = 6;

/** A level, to add whole or by the week. */
@Component({
  selector: 'app-level-card',
  imports: [AddButton],
  templateUrl: './level-card.html',
  styleUrl: './level-card.css',
  host: { class: 'card stack', role: 'group', '[attr.aria-label]': 'name()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LevelCard {
  readonly name = input.required<string>();
  readonly language = input.required<string>();
  readonly weeks = input.required<Weeks>();

  protected readonly isOpen = signal(false);
  protected readonly whole = computed<ListContent>(() => ({
    name: this.name(),
    language: this.language(),
    entries: this.weeks().flat(),
  }));
  protected readonly weekly = computed(() =>
    weeklyLists(this.name(), this.language(), this.weeks()),
  );
  protected readonly count = computed(() => wordCount(this.whole().entries.length));
  protected readonly sample = computed(() =>
    this.whole()
      .entries.slice(0, SAMPLE_SIZE)
      .map(({ written }) => written)
      .join(', '),
  );
  protected readonly weeklyLabels = computed(() => {
    const { length } = this.weeks();
    return {
      add: plural(length, $localize`one {Add as # weekly list} other {Add as # weekly lists}`),
      added: plural(
        length,
        $localize`one {Added as # weekly list} other {Added as # weekly lists}`,
      ),
    };
  });

  protected weekLabels(number: number): { add: string; added: string } {
    return {
      add: $localize`Add week ${number}:number:`,
      added: $localize`:on a button whose week is now among the teacher's lists|:Added week ${number}:number:`,
    };
  }
}

import {
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  linkedSignal,
  signal,
} from '@angular/core';
import { FormsModule } from '@angular/forms';
import type { Activity } from '@engine/lists/score';
import { MAX_QR_LENGTH } from '@engine/teaching/sharing/limits';
import { type Way, waysToShare } from '@engine/teaching/sharing/ways';
import { isPlayable } from '@engine/words/entry';
import { injectListAddress, injectListLink } from '../../lists/list-link';
import { TaskPicker } from '../../lists/task-picker';
import { describeTask } from '../../lists/task-wording';
import { nameOfWay } from '../../lists/way-wording';
import { Choice } from '../../ui/choice';
import { LocalLinkWarning } from '../../core/links/local-link-warning';
import { Handout } from './handout';
import type { PrintedList } from './sheet';

/** The choices for a handout, and the handout. A list too long for one code can have several. */
@Component({
  selector: 'app-handout-sheet',
  imports: [Choice, FormsModule, Handout, LocalLinkWarning, TaskPicker],
  templateUrl: './handout-sheet.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HandoutSheet {
  readonly list = input.required<PrintedList>();

  private readonly linkTo = injectListLink();
  private readonly addressOf = injectListAddress();

  protected readonly activity = signal<Activity | undefined>('practice');
  protected readonly mayPractise = computed(() => (this.activity() ?? 'practice') === 'practice');
  protected readonly task = linkedSignal(() => this.list().whole.task);
  protected readonly told = computed(() =>
    this.mayPractise() ? describeTask(this.task() ?? {}) : '',
  );
  private readonly content = computed(() => ({ ...this.list().whole, task: this.task() }));
  protected readonly hasWords = computed(() => {
    const { entries, language } = this.list().whole;
    return entries.some((entry) => isPlayable(entry, language));
  });

  protected readonly wholeLink = computed(() => {
    const link = this.linkTo(this.content(), this.activity());
    return link.ok && fitsCode(link.value) ? link.value : undefined;
  });
  /** Where the whole doesn't fit. Parts come first, since they lose nothing. */
  protected readonly ways = computed(() => {
    const { entries, whole } = this.list();
    if (this.wholeLink() || entries.length < whole.entries.length) return [];
    return waysToShare(this.content(), (code) => this.addressOf(code, this.activity()))
      .offers.filter(({ parts }) => parts.every(({ link }) => fitsCode(link)))
      .sort((a, b) => Number(!!a.omits) - Number(!!b.omits));
  });
  /** Null for no code. The choice lasts as long as it is offered. */
  protected readonly way = linkedSignal<readonly Way[], Way | null | undefined>({
    source: this.ways,
    computation: (ways, previous) => {
      const before = previous?.value;
      if (before === null) return null;
      return ways.find((way) => before && nameOfWay(way) === nameOfWay(before)) ?? ways[0];
    },
  });
  protected readonly nameOfWay = nameOfWay;

  protected readonly handouts = computed(() => {
    const [list, way] = [this.list(), this.way()];
    if (!way) return [{ list, link: this.wholeLink() }];
    if (way.omits) return [{ list, link: way.parts[0]?.link }];
    return way.parts.map(({ name, entries, link }) => ({
      list: { ...list, whole: { ...list.whole, name }, entries },
      link,
    }));
  });

  protected readonly showsClues = signal(true);
  protected readonly showsSentences = signal(true);
  protected readonly hasClues = computed(() => this.list().entries.some(({ clue }) => clue));
  protected readonly hasSentences = computed(() => this.list().entries.some((one) => one.sentence));
}

function fitsCode(link: string): boolean {
  return link.length <= MAX_QR_LENGTH;
}

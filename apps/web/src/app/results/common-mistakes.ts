import { NgTemplateOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, computed, input, signal } from '@angular/core';
import type { Column } from '@engine/teaching/results/grid';
import { pupilCount } from './wording';

/** So few leave the grid within reach on a phone. */
const SHOWN_AT_FIRST = 3;

/** What the class gave for its hardest words. */
@Component({
  selector: 'app-common-mistakes',
  imports: [NgTemplateOutlet],
  templateUrl: './common-mistakes.html',
  styleUrl: './common-mistakes.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CommonMistakes {
  readonly columns = input.required<readonly Column[]>();
  readonly language = input<string | null>(null);
  /** Its grid's, in a page that has several. */
  readonly name = input('');

  protected readonly showsAll = signal(false);
  protected readonly all = computed(() =>
    this.columns().filter(({ misspellings, mixUps }) => misspellings.length + mixUps.length > 0),
  );
  protected readonly hasMore = computed(() => this.all().length > SHOWN_AT_FIRST);
  protected readonly hasMisspellings = computed(() =>
    this.all().some(({ misspellings }) => misspellings.length > 0),
  );
  protected readonly heading = computed(() =>
    this.hasMisspellings()
      ? $localize`The commonest misspellings`
      : $localize`The commonest wrong answers`,
  );
  protected readonly shown = computed(() =>
    this.showsAll() ? this.all() : this.all().slice(0, SHOWN_AT_FIRST),
  );

  protected readonly pupilCount = pupilCount;
}

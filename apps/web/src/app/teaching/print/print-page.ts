import { Location } from '@angular/common';
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
  ViewEncapsulation,
} from '@angular/core';
import { FormsModule } from '@angular/forms';
import { Router, RouterLink } from '@angular/router';
import { directionOf } from '@engine/words/letters';
import { TopBar } from '../../ui/top-bar';
import { injectListedWords } from '../../core/words/listed-words';
import { ListMissing } from '../../lists/list-missing';
import { CoverSheet } from './cover-sheet';
import { HandoutSheet } from './handout-sheet';
import { SearchSheets } from './search-sheets';
import type { PrintedList } from './sheet';

/** A longer list is printed a part at a time. */
const WORDS_PER_PART = 100;

@Component({
  selector: 'app-print-page',
  imports: [CoverSheet, FormsModule, HandoutSheet, ListMissing, RouterLink, SearchSheets, TopBar],
  templateUrl: './print-page.html',
  styleUrl: './print-page.css',
  // Its styles take the rest of the app off the paper.
  encapsulation: ViewEncapsulation.None,
  host: { class: 'page' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PrintPage {
  readonly list = input.required<string>();
  readonly sheet = input<string>();

  private readonly router = inject(Router);
  private readonly location = inject(Location);

  protected readonly listed = injectListedWords(this.list);
  protected readonly sheets = [
    { name: 'handout', label: $localize`Handout` },
    { name: 'cover', label: $localize`Look, cover, write, check` },
    { name: 'search', label: $localize`Word search` },
  ];
  protected readonly chosen = linkedSignal(
    () => this.sheets.find(({ name }) => name === this.sheet())?.name ?? 'handout',
  );

  protected readonly parts = computed(() => {
    const { length } = this.listed.words();
    return Array.from({ length: Math.ceil(length / WORDS_PER_PART) }, (_, part) => ({
      start: part * WORDS_PER_PART,
      end: Math.min((part + 1) * WORDS_PER_PART, length),
    }));
  });
  protected readonly part = linkedSignal(() => this.parts().at(0));

  protected readonly printed = computed<PrintedList | undefined>(() => {
    const [all, part, summary] = [this.listed.words(), this.part(), this.listed.summary()];
    return (
      part && {
        name: summary?.name ?? this.list(),
        language: summary?.language ?? null,
        direction: directionOf(all[0]?.word ?? ''),
        words: all.slice(part.start, part.end),
        all,
      }
    );
  });

  /** Only the address changes, since a navigation would draw a new page and lose the focus. */
  protected choose(sheet: string): void {
    this.chosen.set(sheet);
    const address = this.router.createUrlTree(['/class/print', this.list(), sheet]);
    this.location.replaceState(this.router.serializeUrl(address), '', this.location.getState());
  }

  protected print(): void {
    window.print();
  }
}

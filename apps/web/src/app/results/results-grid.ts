import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import type { Grid } from '@engine/teaching/results/grid';
import type { HandIn } from '@engine/teaching/results/saves';
import { labels, SIGNS } from './wording';

/** A class that plays a long list is asked thousands of words between them. */
const MAX_COLUMNS = 60;

@Component({
  selector: 'app-results-grid',
  templateUrl: './results-grid.html',
  styleUrl: './results-grid.css',
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ResultsGrid {
  readonly grid = input.required<Grid>();
  readonly language = input<string | null>(null);
  readonly removed = output<HandIn>();

  protected readonly labels = labels();
  protected readonly signs = SIGNS;
  protected readonly columns = computed(() => this.grid().columns.slice(0, MAX_COLUMNS));
}

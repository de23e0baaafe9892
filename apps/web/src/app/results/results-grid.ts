import { ChangeDetectionStrategy, Component, computed, input, output, signal } from '@angular/core';
import type { Task } from '@engine/task';
import type { Grid } from '@engine/teaching/results/grid';
import type { HandIn } from '@engine/teaching/results/saves';
import { gistOf } from '@engine/teaching/results/strays';
import { taskName } from '../lists/task-wording';
import { CommonMistakes } from './common-mistakes';
import { PupilMisses } from './pupil-misses';
import { labels, SIGNS } from './wording';

/** A class that plays a long list is asked thousands of words between them. */
const MAX_COLUMNS = 60;

@Component({
  selector: 'app-results-grid',
  imports: [CommonMistakes, PupilMisses],
  templateUrl: './results-grid.html',
  styleUrl: './results-grid.css',
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ResultsGrid {
  readonly grid = input.required<Grid>();
  readonly language = input<string | null>(null);
  /** For a page with several, whose parts a screen reader must tell apart. */
  readonly name = input('');
  /** What is set now. */
  readonly task = input<Task>();
  readonly removed = output<HandIn>();

  protected readonly labels = labels();
  protected readonly title = $localize`Pupils by words, the hardest word first`;
  protected readonly signs = SIGNS;
  protected readonly columns = computed(() => this.grid().columns.slice(0, MAX_COLUMNS));
  protected readonly taskName = taskName;
  protected readonly gistOf = gistOf;
  /** The pass whose misses are shown in full. */
  protected readonly opened = signal<string | undefined>(undefined);

  protected toggle({ pass }: HandIn): void {
    this.opened.update((opened) => (opened === pass ? undefined : pass));
  }
}

import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { align } from '@engine/teaching/practice/answer';
import { directionOf } from '@engine/words/letters';
import { writtenOf } from '@engine/words/word';
import { Icon } from '../../ui/icon';
import type { CheckedAnswer } from './practice-store';
import { spelledOut } from './spelled-out';

/** With more differences than this, the answer is another word, and naming each is no help. */
const MAX_NAMED = 3;

/** The right spelling, and where an answer differs from it. */
@Component({
  selector: 'app-correction',
  imports: [Icon],
  templateUrl: './correction.html',
  styleUrl: './correction.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Correction {
  readonly answer = input.required<CheckedAnswer>();
  readonly language = input.required<string | null>();

  protected readonly written = computed(() => writtenOf(this.answer().word));
  protected readonly direction = computed(() => directionOf(this.written()));
  protected readonly columns = computed(() =>
    align(this.answer().typed, this.written(), this.language()),
  );
  protected readonly differences = computed(() =>
    this.columns().filter(({ kind }) => kind !== 'same'),
  );
  protected readonly maxNamed = MAX_NAMED;
  protected readonly spelledOut = spelledOut;
}

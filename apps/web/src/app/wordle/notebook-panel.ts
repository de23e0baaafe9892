import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  linkedSignal,
  resource,
} from '@angular/core';
import type { Round } from '@engine/guessing/round';
import { counted } from '@engine/phrases';
import { keysOf } from '@engine/wordle/deductions/notes';
import { capitalOf, MAX_LETTERS } from '@engine/words/letters';
import { Advice } from '../guessing/round/advice';
import { Preferences } from '../guessing/round/preferences';
import { RoundStore } from '../guessing/round/round-store';
import { problemOf } from '../ui/problem';
import { Choice } from '../ui/choice';
import { Notebook } from './notebook';

const MARK_NAMES = { present: 'in', absent: 'out' } as const;

@Component({
  selector: 'app-notebook-panel',
  imports: [Choice],
  templateUrl: './notebook-panel.html',
  styleUrl: './notebook-panel.css',
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NotebookPanel {
  protected readonly notebook = inject(Notebook);
  protected readonly preferences = inject(Preferences);
  private readonly store = inject(RoundStore);
  private readonly advice = inject(Advice);

  /** The position whose words the player asked to count. Anything new that is shown clears it. */
  private readonly counting = linkedSignal({
    source: this.notebook.position,
    computation: (): Round | undefined => undefined,
  });
  private readonly count = resource({
    params: this.counting,
    loader: ({ params, abortSignal }) =>
      this.advice.wordsLeft(this.store.rules, params, abortSignal),
  });
  private readonly problem = problemOf(this.count);
  protected readonly wordsLeft = computed(() => {
    if (this.count.hasValue()) return `${counted(this.count.value(), 'word')} left.`;
    return this.count.isLoading() ? 'Counting…' : (this.problem() ?? this.notebook.problem());
  });
  protected readonly keys = computed(() => {
    const round = this.store.round();
    return (round ? keysOf(round, this.notebook.notes()) : []).map(
      ({ letter, mark, isCertain }) => {
        const capital = capitalOf(letter);
        const name = mark
          ? `${capital}, ${MARK_NAMES[mark]}${isCertain ? ' for certain' : ''}`
          : capital;
        return { letter, capital, mark, isCertain, name };
      },
    );
  });
  protected readonly findings = computed(() => {
    const deductions = this.notebook.deductions();
    if (!deductions) return undefined;
    const { minLength, maxLength, placed } = deductions;
    const range = maxLength < MAX_LETTERS ? `${minLength} to ${maxLength}` : `${minLength} or more`;
    const places = Array.from({ length: minLength }, (_, place) => capitalOf(placed[place] ?? ''));
    return { length: minLength === maxLength ? `${minLength}` : range, places };
  });

  protected countWords(): void {
    if (this.count.error()) this.count.reload();
    else this.counting.set(this.notebook.position());
  }
}

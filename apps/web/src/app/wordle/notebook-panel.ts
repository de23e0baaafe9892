import { ChangeDetectionStrategy, Component, computed, inject, linkedSignal } from '@angular/core';
import { counted } from '@engine/phrases';
import { ALPHABET, capitalOf, extraLetters, MAX_LETTERS } from '@engine/words/letters';
import { Advice } from '../guessing/advice/advice';
import { Preferences } from '../guessing/preferences';
import { RoundStore } from '../guessing/round-store';
import { messageOf } from '../site/problem';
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

  protected readonly wordsLeft = linkedSignal({
    source: this.notebook.position,
    computation: () => '',
  });
  protected readonly keys = computed(() => {
    const { alphabet = ALPHABET, guesses = [] } = this.store.round() ?? {};
    const { marks, certain } = this.notebook.notes();
    return [...new Set([...alphabet, ...extraLetters(guesses)])].map((letter) => {
      const [capital, mark, isCertain] = [
        capitalOf(letter),
        marks.get(letter),
        certain.has(letter),
      ];
      const name = mark
        ? `${capital}, ${MARK_NAMES[mark]}${isCertain ? ' for certain' : ''}`
        : capital;
      return { letter, capital, mark, isCertain, name };
    });
  });
  protected readonly findings = computed(() => {
    const deductions = this.notebook.deductions();
    if (!deductions) return undefined;
    const { minLength, maxLength, placed } = deductions;
    const range = maxLength < MAX_LETTERS ? `${minLength} to ${maxLength}` : `${minLength} or more`;
    const places = Array.from({ length: minLength }, (_, place) => capitalOf(placed[place] ?? ''));
    return { length: minLength === maxLength ? `${minLength}` : range, places };
  });

  protected async countWords(): Promise<void> {
    const [round, position] = [this.store.round(), this.notebook.position()];
    if (!round) return;
    this.wordsLeft.set('Counting…');
    const text = await this.advice
      .wordsLeft(this.store.rules.id, round)
      .then((count) => `${counted(count, 'word')} left.`, messageOf);
    if (position === this.notebook.position()) this.wordsLeft.set(text);
  }
}

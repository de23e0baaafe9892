import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { FormsModule } from '@angular/forms';
import type { Layout } from '@engine/lists/reader/parsed-list';
import type { Choices } from './list-source';

/** One line of comma-separated words can be thousands of cells wide. */
const MAX_COLUMNS = 26;

/** The first rows of a table, with the choice of its sheet and of each column's role. */
@Component({
  selector: 'app-list-rows',
  imports: [FormsModule],
  templateUrl: './list-rows.html',
  styleUrl: './list-rows.css',
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ListRows {
  readonly layout = input.required<Layout>();
  readonly choices = input.required<Choices>();
  readonly chosen = output<Choices>();

  protected readonly columns = computed(() => {
    const { width, header } = this.layout();
    return Array.from({ length: Math.min(width, MAX_COLUMNS) }, (_, place) => ({
      number: place + 1,
      name: header?.[place],
    }));
  });
  /** A choice that gave no words has no layout of its own, and still has to show. */
  protected readonly roles = computed(() => {
    const [{ columns }, { wordColumn, clueColumn }] = [this.choices(), this.layout()];
    if (!columns) return { word: wordColumn, clue: clueColumn };
    const [word = null, clue = null] = columns === 'all' ? [] : columns.split(',').map(Number);
    return { word, clue };
  });

  /** Choosing the clues' column for the words swaps the two. */
  protected chooseWords(column: number | null): void {
    const { word, clue } = this.roles();
    this.choose(column, column === clue ? word : clue);
  }

  protected chooseClues(column: number | null): void {
    const { word, clue } = this.roles();
    this.choose(column === word ? (clue ?? (column === 1 ? 2 : 1)) : word, column);
  }

  private choose(word: number | null, clue: number | null): void {
    this.chosen.emit({ columns: word ? [word, clue].filter(Boolean).join(',') : 'all' });
  }
}

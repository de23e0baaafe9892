import { ChangeDetectionStrategy, Component } from '@angular/core';
import { MAX_LETTERS } from '@engine/words/letters';
import { BoardHeading } from './board-heading';
import { example, GuessRow } from './guess-row';

@Component({
  selector: 'app-clue-guide',
  imports: [BoardHeading, GuessRow],
  template: `
    <p i18n>
      Guess as often as you like, with any 1 to {{ maxLetters }} letters. Say that the word is
      <strong>{{ example.target }}</strong>:
    </p>
    <div>
      <app-board-heading />
      <app-guess-row [target]="example.target" [guess]="example.guess" />
    </div>
    <p i18n="Of the example word and guess">
      The word has C and E. Counting from the left, E is also in its place. The guess has more
      letters than the word.
    </p>
    <app-guess-row [target]="example.target" guess="eeeee" />
    <p i18n>Each letter of the word is matched once at most. It has two Es, so five Es score 2.</p>
    <ng-content />
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ClueGuide {
  protected readonly example = example();
  protected readonly maxLetters = MAX_LETTERS;
}

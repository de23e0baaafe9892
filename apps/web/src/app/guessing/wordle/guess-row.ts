import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { clueFor, type LengthClue } from '@engine/guessing/wordle/clue';
import { coloursOf } from '@engine/guessing/wordle/colours';
import { annotate, type Notes, notesOf } from '@engine/guessing/wordle/deductions/notes';
import { capitalOf, directionOf, keyOf, type Language, placesIn } from '@engine/words/letters';
import { Icon, type IconName } from '../../ui/icon';
import { describeGuess, describeLength, describeTile } from './wording';

/** The help's sentences hold for any pair that shares only C and E, with E in place. */
export function example(): { target: string; guess: string } {
  return {
    target: $localize`:example word|It has C and two Es:science`,
    guess: $localize`:example guess|Longer than the word, with its C elsewhere and one E in place:computer`,
  };
}

/** The right length gets no tick, which players take for a right guess. */
const ARROWS: Partial<Record<LengthClue, IconName>> = {
  'too long': 'shorter',
  'too short': 'longer',
};

@Component({
  selector: 'app-guess-row',
  imports: [Icon],
  templateUrl: './guess-row.html',
  styleUrls: ['./columns.css', './letter-states.css', './guess-row.css'],
  host: { '[class.won]': 'isWon()', '(click)': 'tap($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GuessRow {
  readonly target = input.required<string>();
  readonly guess = input.required<string>();
  readonly language = input<Language>();
  readonly notes = input<Notes>();
  readonly coloured = input(false);
  /** A tile was tapped. From a keyboard, the keys do the same once Mark is on. */
  readonly tapped = output<{ letter: string; place: number }>();

  protected readonly clue = computed(() => clueFor(this.target(), this.guess(), this.language()));
  protected readonly direction = computed(() => directionOf(this.target()));
  protected readonly length = computed(() => describeLength(this.clue().length));
  protected readonly arrow = computed(() => ARROWS[this.clue().length]);
  protected readonly isWon = computed(
    () => keyOf(this.target(), this.language()) === keyOf(this.guess(), this.language()),
  );
  protected readonly tiles = computed(() => {
    const [guess, language] = [this.guess(), this.language()];
    const colours =
      this.coloured() || this.isWon() ? coloursOf(this.target(), guess, language) : undefined;
    const capitals = placesIn(guess, language).map((letter) => capitalOf(letter, language));
    return annotate(this.notes() ?? notesOf({}), guess, language).map((noted, place) => ({
      ...noted,
      ...(colours && { state: colours[place], isCertain: true }),
      capital: capitals[place],
    }));
  });
  protected readonly spoken = computed(() => {
    const states = this.tiles().flatMap(({ capital, state }) =>
      state ? describeTile(capital ?? '', state) : [],
    );
    const clues = describeGuess(this.guess(), this.clue());
    return states.length > 0 ? `${clues}. ${states.join(', ')}` : clues;
  });

  protected tap({ target }: Event): void {
    if (!(target instanceof HTMLElement && target.dataset['letter'])) return;
    const place = Number(target.style.getPropertyValue('--place'));
    const tile = this.tiles()[place];
    if (tile) this.tapped.emit({ letter: tile.letter, place });
  }
}

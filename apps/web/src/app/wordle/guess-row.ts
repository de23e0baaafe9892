import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { clueFor, type LengthClue } from '@engine/wordle/clue';
import { type Colour, coloursOf } from '@engine/wordle/colours';
import { annotate, type Notes } from '@engine/wordle/deductions/notes';
import { capitalOf, charactersOf, foldLetter, keyOf } from '@engine/words/letters';
import { Icon, type IconName } from '../ui/icon';

export const EXAMPLE = { target: 'science', guess: 'computer' } as const;

const ARROWS: Record<LengthClue, IconName> = {
  'too long': 'shorter',
  'too short': 'longer',
  'right length': 'check',
};

const COLOUR_NAMES: Record<Colour, string> = { placed: 'placed', present: 'in', absent: 'out' };

@Component({
  selector: 'app-guess-row',
  imports: [Icon],
  templateUrl: './guess-row.html',
  styleUrl: './guess-row.css',
  host: { class: 'row', '(click)': 'tap($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GuessRow {
  readonly target = input.required<string>();
  readonly guess = input.required<string>();
  readonly notes = input<Notes>();
  readonly coloured = input(false);
  /** A tile was tapped. The notebook's keys do the same from a keyboard. */
  readonly marked = output<string>();

  protected readonly clue = computed(() => clueFor(this.target(), this.guess()));
  protected readonly arrow = computed(() => ARROWS[this.clue().length]);
  private readonly colours = computed(() => {
    const [target, guess, notes] = [this.target(), this.guess(), this.notes()];
    if (this.coloured() || keyOf(target) === keyOf(guess)) return coloursOf(target, guess);
    return notes ? annotate(notes, guess) : [];
  });
  protected readonly tiles = computed(() =>
    charactersOf(this.guess()).map((character, place) => ({
      capital: capitalOf(character),
      colour: this.colours()[place],
    })),
  );
  protected readonly spokenColours = computed(() =>
    this.tiles()
      .flatMap(({ capital, colour }) => (colour ? `${capital} ${COLOUR_NAMES[colour]}` : []))
      .join(', '),
  );

  protected tap({ target }: Event): void {
    const letter = target instanceof HTMLElement && target.dataset['letter'];
    if (letter) this.marked.emit(foldLetter(letter));
  }
}

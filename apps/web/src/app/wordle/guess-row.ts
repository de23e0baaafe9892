import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { clueFor, type LengthClue } from '@engine/wordle/clue';
import { capitalOf, charactersOf } from '@engine/words/letters';
import { Icon, type IconName } from '../ui/icon';

const ARROWS: Record<LengthClue, IconName> = {
  'too long': 'shorter',
  'too short': 'longer',
  'right length': 'check',
};

@Component({
  selector: 'app-guess-row',
  imports: [Icon],
  templateUrl: './guess-row.html',
  styleUrl: './guess-row.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GuessRow {
  readonly target = input.required<string>();
  readonly guess = input.required<string>();

  protected readonly clue = computed(() => clueFor(this.target(), this.guess()));
  protected readonly arrow = computed(() => ARROWS[this.clue().length]);
  protected readonly tiles = computed(() => charactersOf(this.guess()).map(capitalOf));
  protected readonly won = computed(
    () => this.clue().length === 'right length' && this.clue().inPlace === this.tiles().length,
  );
}

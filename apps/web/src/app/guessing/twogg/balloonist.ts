import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Game, Status } from '@engine/guessing/game';
import { MAX_MISSES, missesOf } from '@engine/guessing/twogg/game';
import { capitalOf } from '@engine/words/letters';

/** One for each miss, from the back of the bunch to the front, which is also the popping order. */
const BALLOONS = [
  { x: 78, y: 52, paint: 'plum' },
  { x: 162, y: 52, paint: 'gold' },
  { x: 92, y: 28, paint: 'sea' },
  { x: 148, y: 28, paint: 'coral' },
  { x: 120, y: 20, paint: 'gold' },
  { x: 100, y: 56, paint: 'coral' },
  { x: 140, y: 56, paint: 'sea' },
  { x: 120, y: 46, paint: 'plum' },
] as const;

/** From the highest point down to the meadow, in the drawing's units. */
const DESCENT = 36;

@Component({
  selector: 'app-balloonist',
  templateUrl: './balloonist.html',
  styleUrl: './balloonist.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Balloonist {
  readonly game = input.required<Game>();
  readonly status = input.required<Status>();

  protected readonly balloons = BALLOONS;
  protected readonly maxMisses = MAX_MISSES;
  protected readonly misses = computed(() => missesOf(this.game()));
  protected readonly popped = computed(() =>
    this.status() === 'lost' ? MAX_MISSES : this.misses().length,
  );
  protected readonly descent = computed(() => (DESCENT * this.popped()) / MAX_MISSES);
  protected readonly description = computed(() => {
    const left = MAX_MISSES - this.popped();
    return this.status() === 'won'
      ? $localize`A balloonist with ${left}:left: of ${MAX_MISSES}:all: balloons, sailing off over a rainbow`
      : $localize`A balloonist with ${left}:left: of ${MAX_MISSES}:all: balloons`;
  });
  protected readonly missedLetters = computed(() =>
    this.misses()
      .map((letter) => capitalOf(letter, this.game().language))
      .join(' '),
  );
}

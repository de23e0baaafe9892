import { ChangeDetectionStrategy, Component } from '@angular/core';
import { MAX_MISSES } from '@engine/twogg/game';

@Component({
  selector: 'app-twogg-help',
  template: `
    <p>TWoGG is The Word Guessing Game. Find the word one letter at a time: tap a key, or type.</p>
    <p>
      A hit shows the letter wherever it stands. A miss pops a balloon, and the game is lost when
      all {{ maxMisses }} are gone. Guessing a letter twice costs nothing.
    </p>
    <p>Hard words are not rare ones. They are short, with unusual letters, like <em>jazz</em>.</p>
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TwoggHelp {
  protected readonly maxMisses = MAX_MISSES;
}

import { ChangeDetectionStrategy, Component, inject, linkedSignal, signal } from '@angular/core';
import { FormsModule } from '@angular/forms';
import { toChallenge } from '@engine/guessing/challenge';
import { fail, ok, type Result } from '@engine/result';
import { twogg } from '@engine/twogg/game';
import { wordle } from '@engine/wordle/game';
import { parseWord } from '@engine/words/word';
import { Address } from '../site/address';
import { CopyBox } from '../ui/copy-box';
import { TopBar } from '../ui/top-bar';
import { Verbatim } from '../ui/verbatim';

@Component({
  selector: 'app-challenge-page',
  imports: [CopyBox, FormsModule, TopBar, Verbatim],
  templateUrl: './challenge-page.html',
  host: { class: 'page narrow' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ChallengePage {
  private readonly address = inject(Address);

  protected readonly games = [twogg, wordle];
  protected readonly game = signal(this.address.segments()[1] === wordle.id ? wordle.id : twogg.id);
  protected readonly word = signal('');
  /** Gone as soon as the form no longer matches it. */
  protected readonly link = linkedSignal({
    source: () => [this.game(), this.word()],
    computation: (): Result<string> | undefined => undefined,
  });

  protected makeLink(): void {
    const word = parseWord(this.word());
    this.link.set(
      word.ok
        ? ok(this.address.linkTo(this.game(), 'challenge', toChallenge(word.value, Math.random)))
        : fail(`That word can’t be played: ${word.error}.`),
    );
  }
}

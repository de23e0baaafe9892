import {
  ChangeDetectionStrategy,
  Component,
  inject,
  input,
  linkedSignal,
  signal,
} from '@angular/core';
import { FormsModule } from '@angular/forms';
import { toChallenge } from '@engine/guessing/challenge';
import { GAME_IDS, GUESSING_GAMES } from '@engine/registry/games';
import { fail, ok, type Result } from '@engine/result';
import { parseWord } from '@engine/words/word';
import { Links } from '../routing/links';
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
  /** A game's id, from the address. */
  readonly startWith = input<string>();

  private readonly links = inject(Links);

  protected readonly games = Object.values(GUESSING_GAMES);
  protected readonly game = linkedSignal<string>(
    () => GAME_IDS.find((id) => id === this.startWith()) ?? GUESSING_GAMES.twogg.id,
  );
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
        ? ok(this.links.to(this.game(), 'challenge', toChallenge(word.value, Math.random)))
        : fail(`That word can’t be played: ${word.error}.`),
    );
  }
}

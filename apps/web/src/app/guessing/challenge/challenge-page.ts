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
import { countedIn } from '@engine/guessing/results';
import { GAME_IDS, GUESSING_GAMES } from '@engine/guessing/registry/games';
import { fail, ok, type Result } from '@engine/result';
import { parseWord, tidyWritten } from '@engine/words/word';
import { Languages } from '../../core/language/languages';
import { LanguageField } from '../../lists/language-field';
import { whyUnplayable } from '../../lists/wording';
import { Links } from '../../core/links/links';
import { CopyBox } from '../../core/links/copy-box';
import { TopBar } from '../../ui/top-bar';
import { Verbatim } from '../../ui/verbatim';

@Component({
  selector: 'app-challenge-page',
  imports: [CopyBox, FormsModule, LanguageField, TopBar, Verbatim],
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
  protected readonly language = signal(countedIn(inject(Languages).bank().language) ?? null);
  /** Gone as soon as the form no longer matches it. */
  protected readonly link = linkedSignal({
    source: () => [this.game(), this.word(), this.language()],
    computation: (): Result<string> | undefined => undefined,
  });

  protected makeLink(): void {
    const [written, language] = [tidyWritten(this.word()), this.language()];
    const word = parseWord(written, language);
    this.link.set(
      word.ok
        ? ok(this.links.to(this.game(), 'challenge', toChallenge(written, Math.random, language)))
        : fail($localize`That word can’t be played: ${whyUnplayable(word.error)}:reason:.`),
    );
  }
}

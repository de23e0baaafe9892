import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { passOf } from '@engine/teaching/results/hand-in-link';
import { PUPIL_SAVE } from '@engine/teaching/results/saves';
import { type ListScore, wordsToRetry } from '@engine/lists/score';
import { bankOf } from '@engine/words/bank';
import { SITE } from '../core/api/site-settings';
import { HandIn } from './hand-in';
import { SIGNS } from './wording';
import { Persistence } from '../core/saves/persistence';
import { Saves } from '../core/saves/saves';
import { Confirm } from '../ui/confirm';
import { Spoken } from '../ui/spoken';
import { injectListedWords } from '../core/words/listed-words';

/** The end of a list, in practice and in both games. */
@Component({
  selector: 'app-list-end',
  imports: [HandIn, Spoken],
  templateUrl: './list-end.html',
  styleUrl: './list-end.css',
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ListEnd {
  readonly score = input.required<ListScore>();
  /** A warm-up is not handed in. */
  readonly counts = input(true);
  /** A class's page takes its results, and starts its lists. */
  readonly isForClass = input(false);
  /** Its content offers a next step, which is then the main thing to do. */
  readonly leadsOn = input(false);
  readonly retried = output();
  readonly restarted = output();

  private readonly listed = injectListedWords(computed(() => this.score().list));
  private readonly pupil = inject(Saves).open('class.pupil', PUPIL_SAVE);
  private readonly confirm = inject(Confirm);

  /** A SCORM package gives the score to its platform instead. */
  private readonly isScorm = inject(SITE).isScorm;
  protected readonly canHandIn = computed(
    () => !this.isScorm && this.counts() && !this.isForClass(),
  );
  protected readonly signs = SIGNS;
  protected readonly list = this.listed.summary;
  protected readonly right = computed(
    () => this.score().results.filter(({ isRight }) => isRight).length,
  );
  protected readonly canRetry = computed(() => wordsToRetry(this.score()).length > 0);

  /** The missed words first, since they are the ones to look at. */
  protected readonly rows = computed(() => {
    const written = new Map(this.listed.entries().map((entry) => [entry.key, entry.written]));
    return this.score()
      .results.map((result) => ({ ...result, written: written.get(result.word) ?? result.word }))
      .sort((a, b) => Number(a.isRight) - Number(b.isRight));
  });

  constructor() {
    if (!this.isScorm) void inject(Persistence).request();
  }

  protected async restart(): Promise<void> {
    const question = {
      question: $localize`Start again without handing in?`,
      detail: $localize`This score will be gone.`,
      yes: $localize`Start again`,
    };
    if (!this.awaitsHandIn() || (await this.confirm.ask(question))) this.restarted.emit();
  }

  /** Someone on a built-in list who has never handed in is practising alone. */
  private awaitsHandIn(): boolean {
    const [score, pupil] = [this.score(), this.pupil.value()];
    if (!this.canHandIn()) return false;
    return pupil ? !pupil.passes.includes(passOf(score)) : !bankOf(score.list);
  }
}

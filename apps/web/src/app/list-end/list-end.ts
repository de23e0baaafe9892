import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { type ListScore, wordsToRetry } from '@engine/lists/score';
import { writtenOf } from '@engine/words/word';
import { SITE } from '../api/site-settings';
import { HandIn } from '../class/hand-in';
import { Icon } from '../ui/icon';
import { injectListedWords } from '../words/listed-words';

/** The end of a list, in practice and in both games. */
@Component({
  selector: 'app-list-end',
  imports: [HandIn, Icon],
  templateUrl: './list-end.html',
  styleUrl: './list-end.css',
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ListEnd {
  readonly score = input.required<ListScore>();
  readonly retried = output();
  readonly restarted = output();

  private readonly listed = injectListedWords(computed(() => this.score().list));

  /** A SCORM package gives the score to its platform instead. */
  protected readonly canHandIn = !inject(SITE).isScorm;
  protected readonly list = this.listed.summary;
  protected readonly right = computed(
    () => this.score().results.filter(({ isRight }) => isRight).length,
  );
  protected readonly canRetry = computed(() => wordsToRetry(this.score()).length > 0);

  /** The missed words first, since they are the ones to look at. */
  protected readonly rows = computed(() => {
    const written = new Map(this.listed.words().map((word) => [word.word, writtenOf(word)]));
    return this.score()
      .results.map((result) => ({ ...result, written: written.get(result.word) ?? result.word }))
      .sort((a, b) => Number(a.isRight) - Number(b.isRight));
  });
}

import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { rxResource } from '@angular/core/rxjs-interop';
import { FormsModule } from '@angular/forms';
import { RouterLink } from '@angular/router';
import { lengthChoice, lengthsOf, wordChoiceOf } from '@engine/guessing/settings';
import { Choice } from '../../ui/choice';
import { Lists } from '../../words/lists';
import { Preferences } from '../round/preferences';
import { RoundStore } from '../round/round-store';

@Component({
  selector: 'app-settings',
  imports: [Choice, FormsModule, RouterLink],
  templateUrl: './settings.html',
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SettingsPanel {
  protected readonly store = inject(RoundStore);
  protected readonly preferences = inject(Preferences);
  private readonly lists = inject(Lists);

  protected readonly range = computed(() =>
    wordChoiceOf(this.preferences.chosen(), this.preferences.list()),
  );
  private readonly words = rxResource({
    params: () => (this.store.rules.id === 'wordle' ? this.preferences.list() : undefined),
    stream: ({ params }) => this.lists.wordsOf(params),
  });
  /** Those that the list has, and any that was chosen before. */
  protected readonly lengths = computed(() => {
    const { minLength = [], maxLength = [] } = this.range();
    const listed = lengthsOf(
      this.words.hasValue() ? this.words.value() : [],
      this.preferences.filter(),
    );
    return [...new Set(listed.concat(minLength, maxLength))].sort((a, b) => a - b);
  });
  protected readonly bounds = [
    { name: 'minLength', label: 'Shortest word' },
    { name: 'maxLength', label: 'Longest word' },
  ] as const;
  protected readonly appliesLater = computed(
    () => this.store.mode !== 'free' || this.store.isUnderWay(),
  );

  protected chooseLength(bound: 'minLength' | 'maxLength', length: number | null): void {
    const choice = lengthChoice(this.range(), bound, length ?? undefined);
    this.store.choose({ byList: { [this.preferences.list()]: choice } });
  }
}

import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { FormsModule } from '@angular/forms';
import { RouterLink } from '@angular/router';
import { lengthChoice } from '@engine/guessing/settings';
import { Choice } from '../../ui/choice';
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
  protected readonly lengths = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 15, 20];
  protected readonly bounds = [
    { name: 'minLength', label: 'Shortest word' },
    { name: 'maxLength', label: 'Longest word' },
  ] as const;
  protected readonly appliesLater = computed(
    () => this.store.mode !== 'free' || this.store.isUnderWay(),
  );

  protected chooseLength(bound: 'minLength' | 'maxLength', length: number | null): void {
    this.store.choose(lengthChoice(this.preferences.chosen(), bound, length ?? undefined));
  }
}

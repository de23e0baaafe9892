import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { DialogButton } from '../ui/dialog-button';
import type { LoadComponent } from '../ui/lazy';
import { TopBar } from '../ui/top-bar';
import { RULES } from './rules';

@Component({
  selector: 'app-game-bar',
  imports: [DialogButton, TopBar],
  template: `
    <app-top-bar [game]="rules.id" [heading]="rules.name">
      <app-dialog-button label="Statistics" icon="statistics" [content]="statistics" />
      <app-dialog-button label="Settings" icon="settings" [content]="settings" />
      <app-dialog-button label="How to play" icon="help" [content]="help()" />
    </app-top-bar>
  `,
  styles: ':host { display: grid; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GameBar {
  readonly help = input.required<LoadComponent>();

  protected readonly rules = inject(RULES);
  protected readonly statistics: LoadComponent = async () =>
    (await import('./dialogs/statistics')).StatisticsPanel;
  protected readonly settings: LoadComponent = async () =>
    (await import('./dialogs/settings')).SettingsPanel;
}

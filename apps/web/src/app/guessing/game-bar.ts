import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { DialogButton } from '../ui/dialog-button';
import { LoadFailed } from '../ui/load-state';
import { TopBar } from '../ui/top-bar';
import { SettingsPanel } from './dialogs/settings';
import { StatisticsPanel } from './dialogs/statistics';
import { RULES } from './round/preferences';

/** A game adds its help as content. */
@Component({
  selector: 'app-game-bar',
  imports: [DialogButton, LoadFailed, SettingsPanel, StatisticsPanel, TopBar],
  template: `
    <app-top-bar [game]="rules.id" [heading]="rules.name">
      <app-dialog-button label="Statistics" i18n-label icon="statistics">
        <ng-template>
          @defer (on immediate) {
            <app-statistics />
          } @loading {
            <app-load-failed [isPending]="true" />
          } @error {
            <app-load-failed />
          }
        </ng-template>
      </app-dialog-button>
      <app-dialog-button label="Settings" i18n-label icon="settings">
        <ng-template>
          @defer (on immediate) {
            <app-settings />
          } @loading {
            <app-load-failed [isPending]="true" />
          } @error {
            <app-load-failed />
          }
        </ng-template>
      </app-dialog-button>
      <ng-content />
    </app-top-bar>
  `,
  styles: ':host { display: grid; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GameBar {
  protected readonly rules = inject(RULES);
}

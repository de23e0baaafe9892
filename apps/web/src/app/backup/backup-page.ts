import { ChangeDetectionStrategy, Component } from '@angular/core';
import { TopBar } from '../ui/top-bar';
import { Backup } from './backup';

/** Where a notice about storage leads. */
@Component({
  selector: 'app-backup-page',
  imports: [Backup, TopBar],
  template: `
    <app-top-bar heading="Backup" i18n-heading />
    <main tabindex="-1"><app-backup class="card" /></main>
  `,
  host: { class: 'page narrow' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BackupPage {}

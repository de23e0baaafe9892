import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { fail, ok, type Result } from '@engine/result';
import { formatBackup, kindOf, parseBackup } from '@engine/backup/backup';
import { Today } from '../ui/today';
import { Saves } from '../storage/saves';
import { download } from '../ui/download';
import { FileButton } from '../ui/file-button';

/** Far more than a browser stores for one site. */
const MAX_BYTES = 50_000_000;

@Component({
  selector: 'app-backup',
  imports: [FileButton],
  template: `
    <p class="aside">
      Games, statistics, lists and settings live in this browser. Export them as one file, and
      import it on the other device. Importing adds to what is there.
    </p>
    <div class="row">
      <button type="button" (click)="export()">Export</button>
      <app-file-button accept=".json,application/json" (picked)="import($event)"
        >Import</app-file-button
      >
    </div>
    @let last = outcome();
    <p aria-live="polite" [class.problem]="!last.ok">{{ last.ok ? last.value : last.error }}</p>
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Backup {
  private readonly saves = inject(Saves);
  private readonly today = inject(Today).date;

  protected readonly outcome = signal<Result<string>>(ok(''));

  protected export(): void {
    const saves = this.saves.names().flatMap((name) => {
      const kind = kindOf(name);
      const value = kind && this.saves.open(name, kind.format).refresh();
      return kind && value !== undefined ? { name, kind, value } : [];
    });
    download(`wordhoard-${this.today()}.json`, formatBackup(saves), 'application/json');
  }

  protected async import(file: File): Promise<void> {
    const text = file.size > MAX_BYTES ? '' : await file.text().catch(() => '');
    const saves = parseBackup(text);
    if (!saves.ok) return this.outcome.set(fail(`${saves.error} Nothing was changed.`));
    for (const { name, kind, value } of saves.value) {
      const stored = this.saves.open(name, kind.format);
      stored.update((here) => (here === undefined ? value : kind.merge(here, value)));
    }
    this.outcome.set(ok('Imported. Any game that was under way here was kept.'));
  }
}

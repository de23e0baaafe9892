import { ChangeDetectionStrategy, Component, inject, signal, viewChild } from '@angular/core';
import { type BackupFault, formatBackup, parseBackup } from '@engine/saves/backup';
import { importBackup } from '@engine/saves/import';
import { fail, ok, type Result } from '@engine/result';
import { Library } from '../core/saves/library';
import { Migrations } from '../core/saves/migrations';
import { download } from '../ui/download';
import { FileButton } from '../ui/file-button';
import { Today } from '../ui/today';
import { describeImport } from './import-wording';
import { StorageUsage } from './storage-usage';

/** Far more than a browser stores for one site. */
const MAX_BYTES = 50_000_000;

@Component({
  selector: 'app-backup',
  imports: [FileButton, StorageUsage],
  template: `
    <p class="aside" i18n>
      Games, statistics, lists and settings live in this browser. Export them as one file, and
      import it on the other device. Importing adds to what is there.
    </p>
    <div class="row">
      <button type="button" data-single-tap (click)="export()" i18n>Export</button>
      <app-file-button accept=".json,application/json" (picked)="import($event)" i18n
        >Import</app-file-button
      >
    </div>
    @let last = outcome();
    <p aria-live="polite" [class.problem]="!last.ok">{{ last.ok ? last.value : last.error }}</p>
    <app-storage-usage />
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Backup {
  private readonly library = inject(Library);
  private readonly migrations = inject(Migrations);
  private readonly today = inject(Today).date;
  private readonly usage = viewChild.required(StorageUsage);

  protected readonly outcome = signal<Result<string>>(ok(''));

  protected export(): void {
    const name = `wordhoard-${this.today()}.json`;
    download(name, formatBackup(this.library.read()), 'application/json');
    this.outcome.set(ok($localize`Exported as ${name}:file:. Look in your downloads.`));
  }

  protected async import(file: File): Promise<void> {
    const backup = parseBackup(file.size > MAX_BYTES ? '' : await textOf(file).catch(() => ''));
    if (!backup.ok) return this.outcome.set(fail(refusalOf(backup.error)));
    const [before, imported] = [this.library.read(), this.migrations.appliedTo(backup.value)];
    const isSaved = this.library.change((here) => importBackup(here, imported, Date.now()));
    this.outcome.set(
      isSaved
        ? ok(describeImport(before, this.library.read(), imported))
        : fail(
            $localize`It doesn’t fit: this browser’s storage is full or blocked. Nothing was changed. Clear something below, and try again.`,
          ),
    );
    this.usage().measure();
  }
}

/** Rejects where `file.text()` would garble: an editor has saved the export in another encoding. */
async function textOf(file: File): Promise<string> {
  return new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer());
}

function refusalOf(fault: BackupFault): string {
  switch (fault) {
    case 'foreign':
      return $localize`This is not a Wordhoard export, or it was cut short. Nothing was changed.`;
    case 'newer':
      return $localize`This export is from a newer Wordhoard. Update this site to open it. Nothing was changed.`;
    case 'damaged':
      return $localize`This export is damaged. Export it again from the other device. Nothing was changed.`;
  }
}

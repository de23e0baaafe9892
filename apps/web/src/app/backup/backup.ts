import { ChangeDetectionStrategy, Component, inject, signal, viewChild } from '@angular/core';
import { noteBackup } from '@engine/saves/at-risk';
import { type BackupFault, formatBackup, omissionsOf, parseBackup } from '@engine/saves/backup';
import { importBackup } from '@engine/saves/import';
import { KINDS } from '@engine/saves/kinds';
import { FIRST_LANGUAGE } from '@engine/saves/languages';
import { fail, ok, type Result } from '@engine/result';
import { Library } from '../core/saves/library';
import { Migrations } from '../core/saves/migrations';
import { Saves } from '../core/saves/saves';
import { download } from '../ui/download';
import { FileButton } from '../ui/file-button';
import { Today } from '../ui/today';
import { BackupWording } from './backup-wording';
import { StorageUsage } from './storage-usage';
import { StorageWarning } from '../core/saves/storage-warning';

/** Far more than a browser stores for one site. */
const MAX_BYTES = 50_000_000;

@Component({
  selector: 'app-backup',
  imports: [FileButton, StorageUsage, StorageWarning],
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
    <p aria-live="polite" aria-atomic="true" [class.problem]="!last.ok">
      {{ last.ok ? last.value : last.error }}
    </p>
    <app-storage-warning form="text" />
    <app-storage-usage />
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Backup {
  private readonly library = inject(Library);
  private readonly migrations = inject(Migrations);
  private readonly saves = inject(Saves);
  private readonly wording = inject(BackupWording);
  private readonly today = inject(Today).date;
  private readonly usage = viewChild.required(StorageUsage);

  protected readonly outcome = signal<Result<string>>(ok(''));

  protected export(): void {
    const name = `wordhoard-${this.today()}.json`;
    const device = this.library.read();
    // With no choice stored the languages are English, which another browser's may not be.
    const english = [
      KINDS.languages.name,
      { page: FIRST_LANGUAGE, words: FIRST_LANGUAGE },
    ] as const;
    download(name, formatBackup(new Map([english, ...device])), 'application/json');
    const omissions = omissionsOf(device, [...this.saves.sizes().keys()]);
    this.library.change((here) => noteBackup(here, device));
    this.outcome.set(ok(this.wording.ofExport(name, omissions)));
  }

  protected async import(file: File): Promise<void> {
    const backup = parseBackup(file.size > MAX_BYTES ? '' : await textOf(file).catch(() => ''));
    if (!backup.ok) return this.outcome.set(fail(refusalOf(backup.error)));
    const [before, imported] = [this.library.read(), this.migrations.appliedTo(backup.value)];
    const merged = importBackup(before, imported, Date.now());
    const isSaved = this.library.change(() => merged.changes);
    if (isSaved) this.library.change((here) => noteBackup(here, imported));
    this.outcome.set(
      isSaved
        ? ok(this.wording.ofImport(before, this.library.read(), merged))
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

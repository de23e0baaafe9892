import { ChangeDetectionStrategy, Component, inject, signal, viewChild } from '@angular/core';
import { noteBackup } from '@engine/saves/at-risk';
import {
  type BackupFault,
  formatBackup,
  omissionsOf,
  parseBackup,
  withoutOthersResults,
} from '@engine/saves/backup';
import {
  hasPersonalSaves,
  importPlayers,
  isAnonymous,
  type PlayerImport,
} from '@engine/saves/import-players';
import { type AllSaves, deviceOf, inFolder, playingIn } from '@engine/saves/players';
import { KINDS } from '@engine/saves/kinds';
import { FIRST_LANGUAGE } from '@engine/saves/languages';
import { fail, ok, type Result } from '@engine/result';
import { Library } from '../core/saves/library';
import { Migrations } from '../core/saves/migrations';
import { newId } from '../core/saves/new-id';
import { type NamedPlayer, Players } from '../core/saves/players';
import { Confirm } from '../ui/confirm';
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
      @if (players.playing(); as player) {
        <button type="button" data-single-tap (click)="exportAll()" i18n>Export all players</button>
        <button type="button" data-single-tap (click)="exportOne(player)" i18n>
          Export only {{ player.label }}
        </button>
      } @else {
        <button type="button" data-single-tap (click)="exportAll()" i18n>Export</button>
      }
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
  styles: `
    [aria-live] {
      white-space: pre-line;
    }

    button {
      overflow-wrap: anywhere;
    }
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Backup {
  private readonly library = inject(Library);
  private readonly migrations = inject(Migrations);
  private readonly saves = inject(Saves);
  private readonly wording = inject(BackupWording);
  private readonly confirm = inject(Confirm);
  private readonly today = inject(Today).date;
  private readonly usage = viewChild.required(StorageUsage);

  protected readonly players = inject(Players);
  protected readonly outcome = signal<Result<string>>(ok(''));

  protected exportAll(): void {
    const all = this.library.readAll();
    this.export(`wordhoard-${this.today()}.json`, all, all);
    this.library.changeForEach((device) => noteBackup(device, device));
  }

  protected exportOne({ label }: NamedPlayer): void {
    const all = this.library.readAll();
    const theirs = withoutOthersResults(deviceOf(all, playingIn(all)));
    this.export(`wordhoard-${label}-${this.today()}.json`, theirs, all);
    this.library.change((device) => noteBackup(device, theirs));
  }

  protected async import(file: File): Promise<void> {
    const backup = parseBackup(file.size > MAX_BYTES ? '' : await textOf(file).catch(() => ''));
    if (!backup.ok) return this.outcome.set(fail(refusalOf(backup.error)));
    if (!(await this.isMeantForHere(backup.value))) return;
    const { changes, imports } = importPlayers(this.library.readAll(), backup.value, {
      now: Date.now(),
      newId,
      migrate: (saves) => this.migrations.appliedTo(saves),
    });
    if (this.library.changeAll(() => changes)) this.finish(imports);
    else
      this.outcome.set(
        fail(
          $localize`It doesn’t fit: this browser’s storage is full or blocked. Nothing was changed. Clear something below, and try again.`,
        ),
      );
    this.usage().measure();
  }

  private export(name: string, saves: AllSaves, all: AllSaves): void {
    // With no choice stored the languages are English, which another browser's may not be.
    const english = [
      KINDS.languages.name,
      { page: FIRST_LANGUAGE, words: FIRST_LANGUAGE },
    ] as const;
    download(name, formatBackup(new Map([english, ...saves])), 'application/json');
    const seen = <T>(by: ReadonlyMap<string, T>): Map<string, T> => deviceOf(by, playingIn(all));
    const omissions = omissionsOf(seen(all), [...seen(this.saves.sizes()).keys()]);
    this.outcome.set(ok(this.wording.ofExport(name, omissions)));
  }

  /** Two players' games can't be told apart again once they are mixed. */
  private async isMeantForHere(backup: AllSaves): Promise<boolean> {
    const player = this.players.playing();
    if (!player || !isAnonymous(backup) || !hasPersonalSaves(backup)) return true;
    return this.confirm.ask({
      question: $localize`Add these games to “${player.label}:name:”?`,
      detail: $localize`The file doesn’t say whose they are. If they are someone else’s, change the player first.`,
      yes: $localize`Add them`,
    });
  }

  private finish(imports: readonly PlayerImport[]): void {
    const all = this.library.readAll();
    const notes = imports.flatMap(({ folder, backup }) => [
      ...inFolder(folder, noteBackup(deviceOf(all, folder), backup)),
    ]);
    this.library.changeAll(() => new Map(notes));
    const told = imports.map((one) => {
      const text = this.wording.ofImport(one.before, deviceOf(all, one.folder), one);
      const player = this.players.all().find(({ folder }) => folder === one.folder);
      return player && this.players.areSeveral() ? `${player.label} · ${text}` : text;
    });
    this.outcome.set(ok(told.join('\n')));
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

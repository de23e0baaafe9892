import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { NgTemplateOutlet } from '@angular/common';
import { FormsModule } from '@angular/forms';
import { RouterLink } from '@angular/router';
import type { Activity } from '@engine/lists/score';
import { packedIdOf } from '@engine/packing/hosted-site';
import { assembleScorm } from '@engine/packing/scorm-package';
import { assembleSite, type BuiltSite, zipFiles } from '@engine/packing/site-files';
import type { ListSummary } from '@engine/site';
import { bankOf } from '@engine/words/bank';
import type { WordList } from '@engine/words/word';
import {
  catchError,
  EMPTY,
  exhaustMap,
  finalize,
  forkJoin,
  map,
  type Observable,
  Subject,
  takeUntil,
} from 'rxjs';
import { download } from '../ui/download';
import { messageOf } from '../ui/problem';
import { TopBar } from '../ui/top-bar';
import { Lists } from '../words/lists';
import { DownloadFault, SiteDownload } from './site-download';

type Kind = 'site' | 'scorm';

@Component({
  selector: 'app-package-page',
  imports: [FormsModule, NgTemplateOutlet, RouterLink, TopBar],
  templateUrl: './package-page.html',
  styleUrl: './package-page.css',
  host: { class: 'page narrow' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PackagePage {
  private readonly lists = inject(Lists);
  private readonly site = inject(SiteDownload);

  readonly list = input.required<string>();

  protected readonly summary = computed(() =>
    bankOf(this.list()) ? undefined : this.lists.find(this.list()),
  );
  protected readonly start = signal<Activity>('practice');
  protected readonly asked = new Subject<[Kind, ListSummary]>();
  protected readonly cancelled = new Subject<void>();

  /** The download that was asked for last, and how it went. */
  protected readonly kind = signal<Kind | null>(null);
  protected readonly progress = signal<number | null>(null);
  protected readonly saved = signal<string | null>(null);
  protected readonly fault = signal<DownloadFault | null>(null);
  protected readonly problem = signal<string | null>(null);

  constructor() {
    this.asked
      .pipe(
        exhaustMap(([kind, list]) => this.pack(kind, list)),
        takeUntilDestroyed(),
      )
      .subscribe(({ name, zip }) => {
        download(name, zip, 'application/zip');
        this.saved.set(name);
      });
  }

  protected reload(): void {
    location.reload();
  }

  private pack(
    kind: Kind,
    { id, name, language }: ListSummary,
  ): Observable<{ name: string; zip: BlobPart }> {
    this.kind.set(kind);
    this.progress.set(0);
    for (const outcome of [this.saved, this.fault, this.problem]) outcome.set(null);
    return forkJoin([
      this.site.builtSite((share) => this.progress.set(share)),
      this.lists.wordsOf(id),
    ]).pipe(
      map(([built, words]) => {
        const list = { id: packedIdOf(name), name, language, words };
        return { name: `${list.id}-${kind}.zip`, zip: this.zip(kind, built, list) };
      }),
      catchError((error: unknown) => {
        if (error instanceof DownloadFault) this.fault.set(error);
        else this.problem.set(messageOf(error));
        return EMPTY;
      }),
      takeUntil(this.cancelled),
      finalize(() => this.progress.set(null)),
    );
  }

  private zip(kind: Kind, built: BuiltSite, list: WordList): BlobPart {
    const given = { lists: [list], stories: [] };
    const files =
      kind === 'scorm'
        ? assembleScorm(built, given, { start: 'practice', title: list.name })
        : assembleSite(built, given, { api: null, start: this.start() });
    return zipFiles(files, new Date());
  }
}

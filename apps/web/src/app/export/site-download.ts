import { HttpClient, HttpErrorResponse } from '@angular/common/http';
import { DOCUMENT, inject, Injectable } from '@angular/core';
import {
  builtSiteOf,
  type HostedFile,
  type HostedSite,
  isIntact,
  readHostedSite,
} from '@engine/export/site/hosted-site';
import { OFFLINE_MANIFEST } from '@engine/export/site/offline-manifest';
import type { BuiltSite } from '@engine/export/site/site-files';
import { LIB_INDEX } from '@engine/export/site/static-copy';
import { strFromU8 } from 'fflate';
import {
  catchError,
  forkJoin,
  from,
  map,
  mergeMap,
  type Observable,
  of,
  reduce,
  switchMap,
  throwError,
} from 'rxjs';
import { SITE } from '../core/api/site-settings';

const AT_ONCE = 6;

export type DownloadKind = 'site' | 'scorm';

export class DownloadFault extends Error {
  constructor(
    readonly code: 'offline' | 'unbuilt' | 'updated' | 'refused' | 'altered',
    readonly file = '',
  ) {
    super(code);
  }
}

/** Gets the site's own files back from its host. */
@Injectable({ providedIn: 'root' })
export class SiteDownload {
  private readonly http = inject(HttpClient);
  private readonly document = inject(DOCUMENT);
  private readonly settings = inject(SITE);

  /** `onProgress` gets the share of the files that have come, from 0 to 1. */
  builtSite(
    onProgress: (share: number) => void,
    kind: DownloadKind = 'site',
  ): Observable<BuiltSite> {
    return this.hostedSite(kind).pipe(
      switchMap((site) =>
        from(site.files).pipe(
          mergeMap((file) => this.checked(file), AT_ONCE),
          reduce((files, [name, bytes]) => {
            onProgress((files.size + 1) / site.files.length);
            return files.set(name, bytes);
          }, new Map<string, Uint8Array>()),
          map((files) => builtSiteOf(site, files)),
          catchError((fault: unknown) => this.explain(fault, site, kind)),
        ),
      ),
    );
  }

  private hostedSite(kind: DownloadKind): Observable<HostedSite> {
    const main = this.document.querySelector<HTMLScriptElement>('script[type=module][src^=main]');
    return forkJoin([this.get(OFFLINE_MANIFEST), kind === 'site' ? this.libIndex() : of('')]).pipe(
      map(([bytes, libIndex]) => {
        const site = readHostedSite(
          strFromU8(bytes),
          this.settings,
          main?.getAttribute('src') ?? '',
          libIndex,
        );
        if (!site.ok) throw new DownloadFault(site.error);
        return site.value;
      }),
    );
  }

  /** Plain `ng build` makes no lib/, and some hosts answer 403 for what they don't have. */
  private libIndex(): Observable<string> {
    return this.get(LIB_INDEX, [403, 404]).pipe(map((bytes) => strFromU8(bytes)));
  }

  private checked(file: HostedFile): Observable<[string, Uint8Array]> {
    return this.get(file.name).pipe(
      map((bytes) => {
        if (!isIntact(file, bytes)) throw new DownloadFault('altered', file.name);
        return [file.name, bytes];
      }),
    );
  }

  /** A file also goes missing or changes when the site is updated during the download. */
  private explain(fault: unknown, before: HostedSite, kind: DownloadKind): Observable<never> {
    if (!(fault instanceof DownloadFault) || fault.code === 'offline')
      return throwError(() => fault);
    return this.hostedSite(kind).pipe(
      map(({ files }) => {
        const isSame = JSON.stringify(files) === JSON.stringify(before.files);
        throw isSame ? fault : new DownloadFault('updated');
      }),
    );
  }

  /** Past the service worker and the browser's cache, which may each hold another version. */
  private get(name: string, emptyOn: readonly number[] = []): Observable<Uint8Array> {
    const params = { 'ngsw-bypass': Date.now() };
    return this.http.get(name, { params, responseType: 'arraybuffer' }).pipe(
      map((buffer) => new Uint8Array(buffer)),
      catchError((error: unknown) => {
        const status = error instanceof HttpErrorResponse ? error.status : 0;
        return emptyOn.includes(status)
          ? of(new Uint8Array())
          : throwError(() => faultOf(status, name));
      }),
    );
  }
}

function faultOf(status: number, file: string): DownloadFault {
  if (status === 0) return new DownloadFault('offline');
  return new DownloadFault(
    file === OFFLINE_MANIFEST && status === 404 ? 'unbuilt' : 'refused',
    file,
  );
}

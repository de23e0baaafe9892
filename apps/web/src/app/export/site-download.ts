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
import { strFromU8 } from 'fflate';
import {
  catchError,
  from,
  map,
  mergeMap,
  type Observable,
  reduce,
  switchMap,
  throwError,
} from 'rxjs';
import { SITE } from '../core/api/site-settings';

const AT_ONCE = 6;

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
  builtSite(onProgress: (share: number) => void): Observable<BuiltSite> {
    return this.hostedSite().pipe(
      switchMap((site) =>
        from(site.files).pipe(
          mergeMap((file) => this.checked(file), AT_ONCE),
          reduce((files, [name, bytes]) => {
            onProgress((files.size + 1) / site.files.length);
            return files.set(name, bytes);
          }, new Map<string, Uint8Array>()),
          map((files) => builtSiteOf(site, files)),
          catchError((fault: unknown) => this.explain(fault, site)),
        ),
      ),
    );
  }

  private hostedSite(): Observable<HostedSite> {
    const main = this.document.querySelector<HTMLScriptElement>('script[type=module][src^=main]');
    return this.get(OFFLINE_MANIFEST).pipe(
      map((bytes) => {
        const site = readHostedSite(
          strFromU8(bytes),
          this.settings,
          main?.getAttribute('src') ?? '',
        );
        if (!site.ok) throw new DownloadFault(site.error);
        return site.value;
      }),
    );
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
  private explain(fault: unknown, before: HostedSite): Observable<never> {
    if (!(fault instanceof DownloadFault) || fault.code === 'offline')
      return throwError(() => fault);
    return this.hostedSite().pipe(
      map(({ files }) => {
        const isSame = JSON.stringify(files) === JSON.stringify(before.files);
        throw isSame ? fault : new DownloadFault('updated');
      }),
    );
  }

  /** Past the service worker and the browser's cache, which may each hold another version. */
  private get(name: string): Observable<Uint8Array> {
    const params = { 'ngsw-bypass': Date.now() };
    return this.http.get(name, { params, responseType: 'arraybuffer' }).pipe(
      map((buffer) => new Uint8Array(buffer)),
      catchError((error: unknown) => throwError(() => faultOf(error, name))),
    );
  }
}

function faultOf(error: unknown, file: string): DownloadFault {
  const status = error instanceof HttpErrorResponse ? error.status : 0;
  if (status === 0) return new DownloadFault('offline');
  return new DownloadFault(
    file === OFFLINE_MANIFEST && status === 404 ? 'unbuilt' : 'refused',
    file,
  );
}

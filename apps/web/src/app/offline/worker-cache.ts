import { HttpClient } from '@angular/common/http';
import { DOCUMENT, inject, Injectable } from '@angular/core';
import { firstValueFrom } from 'rxjs';

interface Manifest {
  readonly assetGroups: readonly { readonly name: string; readonly urls: string[] }[];
}

/** Every address is absolute. */
export interface CachedVersion {
  /** The files that every visitor needs. */
  readonly files: readonly string[];
  /** The word banks and the translations, of which a visitor needs only some. */
  readonly languageFiles: readonly string[];
  /** Those of them that the cache holds, and the API's replies that it holds. */
  readonly held: ReadonlySet<string>;
}

/**
 * Reads what Angular's service worker has stored, which `SwUpdate` doesn't tell. The caches' names
 * are the worker's own: if they change, nothing counts as cached, and the offline tests fail.
 */
@Injectable({ providedIn: 'root' })
export class WorkerCache {
  private readonly http = inject(HttpClient);
  private readonly scope = new URL('.', inject(DOCUMENT).baseURI);
  private readonly prefix = `ngsw:${this.scope.pathname}:`;

  /** After a failed download, the worker opens no page until the browser has restarted it. */
  async opensPages(): Promise<boolean> {
    const state = await firstValueFrom(this.http.get('ngsw/state', { responseType: 'text' }));
    return state.includes('Driver state: NORMAL');
  }

  /** Reads the latest version, unless given another's hash. Rejects if the worker has none yet. */
  async read(hash?: string): Promise<CachedVersion> {
    hash ??= (await this.record<{ latest: string }>('latest')).latest;
    const manifests = await this.record<Record<string, Manifest>>('manifests');
    const groups = manifests[hash]?.assetGroups ?? [];
    const filesOf = (group: string): string[] =>
      groups.find(({ name }) => name === group)?.urls.map((url) => this.addressOf(url)) ?? [];
    const held = new Set(await this.addressesHeld(hash));
    return { files: filesOf('site'), languageFiles: filesOf('languages'), held };
  }

  addressOf(url: string): string {
    return new URL(url, this.scope).href;
  }

  private async record<Value>(key: string): Promise<Value> {
    const stored = await caches.match(`/${key}`, { cacheName: `${this.prefix}db:control` });
    if (!stored) throw new Error('The service worker has no version yet.');
    return (await stored.json()) as Value;
  }

  private async addressesHeld(hash: string): Promise<string[]> {
    const wanted = new RegExp(`^(${hash}:assets|\\d+:data):`);
    const names = (await caches.keys()).filter(
      (name) => name.startsWith(this.prefix) && wanted.test(name.slice(this.prefix.length)),
    );
    const requests = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
    // The page is stored under the address that first asked for it, with any query and route.
    return requests.flat().map(({ url }) => url.replace(/[?#].*/, ''));
  }
}

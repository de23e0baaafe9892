import { HttpClient } from '@angular/common/http';
import { DOCUMENT, inject, Injectable } from '@angular/core';
import { type Manifest, nameOf, OFFLINE_MANIFEST } from '@engine/export/site/offline-manifest';
import { firstValueFrom, fromEvent } from 'rxjs';
import * as z from 'zod/mini';
import { newId } from '../core/saves/new-id';
import { failOnSilence } from '../ui/silence';

/** Holds the last manifest whose files were all kept. The worker has no copy to give the page. */
const OWN_CACHE = 'wordhoard-offline';

/** Stored with that manifest: which of its files a new tab has been seen to get. */
const checkedSchema = z.object({ checked: z.array(z.string()), hashTable: z.unknown() });

/** What the browser has for offline play, found out as any page can: by the web's own interfaces. */
@Injectable({ providedIn: 'root' })
export class OfflineCache {
  private readonly http = inject(HttpClient);
  private readonly document = inject(DOCUMENT);

  /** The host's manifest, or the one last remembered while the host is away. */
  manifest(): Promise<unknown> {
    // The query gets past the browser's own cache.
    const latest = this.http.get(OFFLINE_MANIFEST, { params: { fresh: newId() } });
    return firstValueFrom(latest).catch(() => this.remembered());
  }

  async has(url: string): Promise<boolean> {
    const reply = await caches.match(url, { ignoreSearch: true, ignoreVary: true });
    // A host with no API may answer for it with its index page.
    const isPage = reply?.headers.get('Content-Type')?.includes('html');
    return !!reply && (!isPage || url.endsWith('.html'));
  }

  /**
   * Whether a new tab would get these of a version's files. The worker keeps what it has once
   * served, so a later check asks only for what is new, and for the page, to see that it still serves.
   */
  async isServed(manifest: Manifest, urls: readonly string[]): Promise<boolean> {
    const before = checkedSchema.safeParse(await this.remembered()).data;
    const isSame = JSON.stringify(before?.hashTable) === JSON.stringify(manifest.hashTable);
    const checked = new Set(isSame ? before?.checked : []);
    const unchecked = Object.keys(manifest.hashTable)
      .map(nameOf)
      .filter((file) => urls.includes(file) && !checked.has(file));
    if (!(await this.servesNewTab(new Set([nameOf(manifest.index), ...unchecked])))) return false;
    const record = JSON.stringify({ ...manifest, checked: [...checked, ...unchecked] });
    await (await caches.open(OWN_CACHE)).put(OFFLINE_MANIFEST, new Response(record));
    return true;
  }

  private async remembered(): Promise<unknown> {
    return (await caches.match(OFFLINE_MANIFEST, { cacheName: OWN_CACHE }))?.json();
  }

  /**
   * Whether a new tab would get all of these files with no network. A cache may hold them for
   * another version, and a worker whose download has failed serves only the tabs that it knows. So
   * a new frame asks for each with a fresh query, which only a reply from a cache comes back without.
   */
  private async servesNewTab(files: Iterable<string>): Promise<boolean> {
    const frame = Object.assign(this.document.createElement('iframe'), {
      hidden: true,
      src: 'icon.svg',
    });
    this.document.body.append(frame);
    try {
      await firstValueFrom(failOnSilence(fromEvent(frame, 'load')));
      // A host may forbid frames, and then this tab has to stand in.
      const client = (frame.contentDocument && frame.contentWindow) ?? window;
      const query = `?check=${newId()}`;
      for (const file of files) {
        const reply = await client.fetch(file + query);
        // Firefox reports a reply that is left unread as the worker's error.
        await reply.blob();
        if (!reply.ok || reply.url.endsWith(query)) return false;
      }
      return true;
    } finally {
      frame.remove();
    }
  }
}

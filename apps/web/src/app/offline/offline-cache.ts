import { HttpClient } from '@angular/common/http';
import { DOCUMENT, inject, Injectable } from '@angular/core';
import { OFFLINE_MANIFEST } from '@engine/export/site/offline-manifest';
import { firstValueFrom, timeout } from 'rxjs';
import { newId } from '../core/saves/new-id';

const PATIENCE_MS = 10_000;
/** Holds the last manifest whose files were all kept. The worker has no copy to give the page. */
const OWN_CACHE = 'wordhoard-offline';

/** What the browser has for offline play, found out as any page can: by the web's own interfaces. */
@Injectable({ providedIn: 'root' })
export class OfflineCache {
  private readonly http = inject(HttpClient);
  private readonly document = inject(DOCUMENT);

  /** The host's manifest, or the one last remembered while the host is away. */
  manifest(): Promise<unknown> {
    // The query gets past the browser's own cache.
    const latest = this.http.get(OFFLINE_MANIFEST, { params: { fresh: newId() } });
    return firstValueFrom(latest.pipe(timeout(PATIENCE_MS))).catch(async (): Promise<unknown> =>
      (await caches.match(OFFLINE_MANIFEST, { cacheName: OWN_CACHE }))?.json(),
    );
  }

  async remember(manifest: unknown): Promise<void> {
    const cache = await caches.open(OWN_CACHE);
    await cache.put(OFFLINE_MANIFEST, new Response(JSON.stringify(manifest)));
  }

  async has(url: string): Promise<boolean> {
    return !!(await caches.match(url, { ignoreSearch: true, ignoreVary: true }));
  }

  /**
   * Whether a new tab would get all of these files with no network. A cache may hold them for
   * another version, and a worker whose download has failed serves only the tabs that it knows. So
   * a new frame asks for each with a fresh query, which only a reply from a cache comes back without.
   */
  async servesNewTab(files: readonly string[]): Promise<boolean> {
    const frame = Object.assign(this.document.createElement('iframe'), {
      hidden: true,
      src: 'icon.svg',
    });
    await new Promise((resolve) => {
      frame.addEventListener('load', resolve);
      this.document.body.append(frame);
    });
    // A host may forbid frames, and then this tab has to stand in.
    const client = (frame.contentDocument && frame.contentWindow) ?? window;
    const query = `?check=${newId()}`;
    try {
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

import { computed, DOCUMENT, inject, Injectable } from '@angular/core';
import { Router } from '@angular/router';
import { ADDRESS, ADDRESS_SAVE } from '@engine/saves/address';
import { Saves } from '../saves/saves';

const LOCAL_HOST = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

/** Whole addresses, for sending to someone. They leave out any query that the page came with. */
@Injectable({ providedIn: 'root' })
export class Links {
  private readonly router = inject(Router);
  private readonly location = inject(DOCUMENT).location;
  private readonly stored = inject(Saves).open(ADDRESS, ADDRESS_SAVE);

  /** Nobody else can open this page's own address. */
  readonly isLocal = LOCAL_HOST.test(this.location.hostname);
  /** The one that others reach, or empty. Saves belong to an origin, so the user stays on this one. */
  readonly address = computed(() => (this.isLocal && this.stored.value()) || '');

  to(...segments: readonly string[]): string {
    return this.whole(this.router.serializeUrl(this.router.createUrlTree(['/', ...segments])));
  }

  here(): string {
    return this.whole(this.router.url);
  }

  /** Tells whether others could open it. An empty text goes back to this page's address. */
  useAddress(typed: string): boolean {
    const address = typed.trim() && siteAt(typed.trim());
    if (address !== undefined) this.stored.update(() => address);
    return address !== undefined;
  }

  private whole(route: string): string {
    return `${this.address() || this.location.origin + this.location.pathname}#${route}`;
  }
}

function siteAt(typed: string): string | undefined {
  try {
    const url = new URL(typed.includes('://') ? typed : `http://${typed}`);
    const isReachable = /^https?:$/.test(url.protocol) && !LOCAL_HOST.test(url.hostname);
    return isReachable && !/\s/.test(typed) ? url.origin + url.pathname : undefined;
  } catch {
    return undefined;
  }
}

import { DOCUMENT, inject, Injectable } from '@angular/core';
import { Router } from '@angular/router';

/** Whole addresses, for sending to someone. They leave out any query that the page came with. */
@Injectable({ providedIn: 'root' })
export class Links {
  private readonly router = inject(Router);
  private readonly location = inject(DOCUMENT).location;

  to(...segments: readonly string[]): string {
    return this.whole(this.router.serializeUrl(this.router.createUrlTree(['/', ...segments])));
  }

  here(): string {
    return this.whole(this.router.url);
  }

  private whole(route: string): string {
    return `${this.location.origin}${this.location.pathname}#${route}`;
  }
}

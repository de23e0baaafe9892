import { DOCUMENT, inject, Injectable } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { fromEvent, map } from 'rxjs';

/**
 * The route, which lives in the hash so that any folder of any file server can host the site.
 * Angular's router would be a fifth of a first visit, and flat pages need no more than this.
 */
@Injectable({ providedIn: 'root' })
export class Address {
  private readonly location = inject(DOCUMENT).location;

  /** `#/twogg/daily` gives `twogg` and `daily`. */
  readonly segments = toSignal(fromEvent(window, 'hashchange').pipe(map(() => this.read())), {
    initialValue: this.read(),
  });

  go(...segments: string[]): void {
    this.location.hash = `/${segments.join('/')}`;
  }

  private read(): readonly string[] {
    const [path = ''] = this.location.hash.split('?');
    return path
      .split('/')
      .slice(1)
      .filter((segment) => segment !== '');
  }
}

import { DOCUMENT, inject, Injectable } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { fromEvent, map } from 'rxjs';

/**
 * The route, which lives in the hash so that any folder of any file server can host the site.
 * Angular's router would be a fifth of a first visit, and flat pages need no more than this.
 */
@Injectable({ providedIn: 'root' })
export class Address {
  private readonly document = inject(DOCUMENT);
  private readonly location = this.document.location;

  /** `#/twogg/daily` gives `twogg` and `daily`. */
  readonly segments = toSignal(fromEvent(window, 'hashchange').pipe(map(() => this.read())), {
    initialValue: this.read(),
  });

  go(...segments: string[]): void {
    this.location.hash = `/${segments.map(encodeURIComponent).join('/')}`;
  }

  /** The whole address of a route, for sending to someone. */
  linkTo(...segments: readonly string[]): string {
    return new URL(`#/${segments.map(encodeURIComponent).join('/')}`, this.document.baseURI).href;
  }

  private read(): readonly string[] {
    const [path = ''] = this.location.hash.split('?');
    return path
      .split('/')
      .slice(1)
      .filter((segment) => segment !== '')
      .map(decode);
  }
}

function decode(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

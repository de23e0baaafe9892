import { HttpClient, HttpErrorResponse } from '@angular/common/http';
import { inject, Injectable } from '@angular/core';
import { catchError, defer, map, type Observable, throwError, timeout } from 'rxjs';
import * as v from 'valibot';
import { Problem } from './problem';
import { SITE } from './site';

export const PATIENCE_MS = 2000;
export const OUTAGE_MS = 60_000;

export interface ApiRequest<T> {
  readonly path: string;
  readonly params?: Readonly<Record<string, string | number | undefined>>;
  readonly patience?: number;
  /** Tells our reply from a static host's index page. */
  readonly reply: v.GenericSchema<unknown, T>;
}

interface Fallback<T> {
  /** The same thing from a copy, for when the API is away. */
  readonly otherwise: () => Observable<T>;
}

const refusal = v.object({ status: v.picklist([400, 404]), detail: v.string() });

/** Asks the API, and falls back without fuss when it is missing, slow, busy or broken. */
@Injectable({ providedIn: 'root' })
export class Api {
  private readonly http = inject(HttpClient);
  private readonly address = inject(SITE).api;
  private awayUntil = 0;

  urlOf(path: string): string | undefined {
    return this.address === null ? undefined : this.address + path;
  }

  get<T>({ otherwise, ...request }: ApiRequest<T> & Fallback<T>): Observable<T> {
    return defer(() => {
      if (this.address === null || Date.now() < this.awayUntil) return otherwise();
      return this.getKept(request).pipe(
        catchError((error: unknown) => {
          const body: unknown = error instanceof HttpErrorResponse && error.error;
          if (v.is(refusal, body)) return throwError(() => new Problem(body.detail));
          // Remembered, so that only one game has to wait.
          this.awayUntil = Date.now() + OUTAGE_MS;
          return otherwise();
        }),
      );
    });
  }

  /** Asks even while the API is away, for a reply that the service worker may have kept. */
  getKept<T>({ path, params = {}, patience = PATIENCE_MS, reply }: ApiRequest<T>): Observable<T> {
    const url = this.urlOf(path);
    if (url === undefined) return throwError(() => new Problem('This site doesn’t have that.'));
    return this.http.get<unknown>(url, { params: given(params) }).pipe(
      timeout(patience),
      map((body) => v.parse(reply, body)),
    );
  }
}

function given(
  params: Readonly<Record<string, string | number | undefined>>,
): Record<string, string | number> {
  return Object.fromEntries(
    Object.entries(params).flatMap(([name, value]) => (value === undefined ? [] : [[name, value]])),
  );
}

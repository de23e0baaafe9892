import { HttpClient, HttpContext, HttpErrorResponse } from '@angular/common/http';
import { inject, Injectable } from '@angular/core';
import { catchError, defer, EMPTY, map, type Observable, throwError } from 'rxjs';
import * as z from 'zod/mini';
import { isEnglish } from '../../ui/format';
import { Problem } from '../../ui/problem';
import { SITE } from './site-settings';
import { PATIENCE } from './time-limit';

export const PATIENCE_MS = 2000;
export const OUTAGE_MS = 60_000;

/** An array is sent as one value, with commas between. */
type Params = Readonly<Record<string, string | number | readonly string[] | undefined>>;

export interface ApiRequest<T> {
  readonly path: string;
  readonly params?: Params;
  /** Set where the page has no copy to fall back on, or nobody is waiting. */
  readonly isPatient?: boolean;
  /** Tells our reply from a static host's index page. */
  readonly reply: z.ZodMiniType<T>;
}

/** The API's own 400 or 404. */
export class ApiRefusal extends Problem {
  constructor(detail: string) {
    super(
      isEnglish()
        ? detail
        : $localize`:The detail is in English:The server said: ${detail}:detail:`,
    );
  }
}

const refusal = z.object({ status: z.literal([400, 404]), detail: z.string() });

@Injectable({ providedIn: 'root' })
export class Api {
  private readonly http = inject(HttpClient);
  private readonly address = inject(SITE).api;
  private awayUntil = 0;

  urlOf(path: string): string | undefined {
    return this.address === null ? undefined : this.address + path;
  }

  /** Completes with no value when the API is missing, slow, busy or broken. */
  get<T>(request: ApiRequest<T>): Observable<T> {
    return defer(() => (Date.now() < this.awayUntil ? EMPTY : this.getEvenIfAway(request)));
  }

  /** For a reply that the service worker may have cached. */
  getEvenIfAway<T>(request: ApiRequest<T>): Observable<T> {
    const { path, params = {}, isPatient, reply } = request;
    const url = this.urlOf(path);
    if (url === undefined) return EMPTY;
    const context = new HttpContext().set(PATIENCE, isPatient ? undefined : PATIENCE_MS);
    return this.http.get<unknown>(url, { params: given(params), context }).pipe(
      map((body) => reply.parse(body)),
      catchError((error: unknown) => {
        const refused = refusal.safeParse(error instanceof HttpErrorResponse && error.error).data;
        if (refused) return throwError(() => new ApiRefusal(refused.detail));
        // Remembered, so that only one game has to wait.
        this.awayUntil = Date.now() + OUTAGE_MS;
        return EMPTY;
      }),
    );
  }
}

function given(params: Params): Record<string, string> {
  return Object.fromEntries(
    Object.entries(params).flatMap(([name, value]) =>
      value === undefined ? [] : [[name, String(value)]],
    ),
  );
}

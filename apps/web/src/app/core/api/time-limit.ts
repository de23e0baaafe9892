import {
  HttpContextToken,
  HttpEventType,
  type HttpInterceptorFn,
  provideHttpClient,
  withInterceptors,
} from '@angular/common/http';
import type { EnvironmentProviders } from '@angular/core';
import { tap, timeout } from 'rxjs';
import { failOnSilence, noteProgress } from '../../ui/silence';

/** For a request with something to fall back on: the milliseconds that its own reply may pause. */
export const PATIENCE = new HttpContextToken<number | undefined>(() => undefined);

/**
 * The service worker passes a data file on only when it is whole, so the page sees no progress.
 * The worker limits silence itself, and this is for a worker that has stopped doing so.
 */
const WORKER_PATIENCE_MS = 300_000;

const timeLimit: HttpInterceptorFn = (request, next) => {
  const isFromWorker =
    navigator.serviceWorker?.controller &&
    /^(data|translations)\/[^?]*$/.test(request.urlWithParams);
  const patience = isFromWorker ? WORKER_PATIENCE_MS : request.context.get(PATIENCE);
  const events = next(request.clone({ reportProgress: true })).pipe(
    tap(({ type }) => type !== HttpEventType.Sent && noteProgress()),
  );
  return patience ? events.pipe(timeout(patience)) : failOnSilence(events);
};

/** An HttpClient whose every request ends. */
export function provideLimitedHttp(): EnvironmentProviders {
  return provideHttpClient(withInterceptors([timeLimit]));
}

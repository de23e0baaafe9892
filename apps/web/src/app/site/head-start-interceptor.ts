import { HttpErrorResponse, type HttpInterceptorFn, HttpResponse } from '@angular/common/http';
import { parseJson } from '@engine/storage/format';
import { from, of, switchMap, throwError } from 'rxjs';
import { takeOver } from './head-start';

const OK = 200;

/**
 * Answers a request that early.ts has made already. A reply that is waiting arrives before the
 * page is first drawn. By way of `<link rel="preload">` it would come a frame later.
 */
export const headStartInterceptor: HttpInterceptorFn = (request, next) => {
  const url = request.urlWithParams;
  const reply = takeOver(url);
  if (!reply) return next(request);
  return from(reply).pipe(
    switchMap(({ status, text }) => {
      const body = request.responseType === 'json' ? parseJson(text) : text;
      return status === OK
        ? of(new HttpResponse({ url, status, body }))
        : throwError(() => new HttpErrorResponse({ url, status, error: body }));
    }),
  );
};

import { fail, ok, type Result } from '@engine/result';
import type { RequestHandler } from 'express';

// None of these needs escaping in an address or means anything in an Express route.
const SEGMENT = /^(?!\.\.?$)[\w.~@-]+$/;

/** `yourid/hw9/` gives `/yourid/hw9`, and `/` gives the empty text. */
export function parseBasePath(text: string): Result<string> {
  const segments = text.split('/').filter((segment) => segment !== '');
  return segments.every((segment) => SEGMENT.test(segment))
    ? ok(segments.map((segment) => `/${segment}`).join(''))
    : fail('Use a path such as /yourid/hw9, made of letters, digits and . _ ~ @ -');
}

/** The page's addresses are relative, so they resolve only under a path that ends in a slash. */
export function redirectToBasePath(basePath: string): RequestHandler {
  return (request, response, next) => {
    const queryStart = request.url.indexOf('?');
    const target = `${basePath}/${queryStart < 0 ? '' : request.url.slice(queryStart)}`;
    if (request.path.toLowerCase() === basePath.toLowerCase()) response.redirect(301, target);
    // Browsers remember a 301, and the root may be the site's home on the next run.
    else if (request.path === '/') response.redirect(302, target);
    else next();
  };
}

import { createHash } from 'node:crypto';
import type { RequestHandler } from 'express';
import helmet, { xContentTypeOptions } from 'helmet';
import { ANY_ANCESTOR } from './frame-ancestors';

/** For whatever a browser shows. Nothing here assumes HTTPS, which a school network may lack. */
export function pageHeaders(
  frameAncestors: readonly string[] = [],
  inlineScripts: readonly string[] = [],
): RequestHandler {
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        // This covers requests and the manifest.
        defaultSrc: ["'self'"],
        scriptSrc: ["'self'", ...inlineScripts.map(hashSourceOf)],
        // Angular adds each component's styles as a <style> element.
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: ["'self'", 'data:'],
        objectSrc: ["'none'"],
        baseUri: ["'self'"],
        formAction: ["'self'"],
        frameAncestors: frameAncestors.includes(ANY_ANCESTOR)
          ? [ANY_ANCESTOR]
          : ["'self'", ...frameAncestors],
      },
    },
    // This older header can't name another site, so it would contradict the policy.
    xFrameOptions: frameAncestors.length === 0,
    // It would bind every other site of the host. That is for whoever ends TLS to decide.
    strictTransportSecurity: false,
    // On plain HTTP, browsers ignore these two and complain in the console.
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
}

function hashSourceOf(script: string): string {
  return `'sha256-${createHash('sha256').update(script).digest('base64')}'`;
}

/** JSON that is never taken for a page needs none of a page's other headers. */
export const dataHeaders: RequestHandler = xContentTypeOptions();

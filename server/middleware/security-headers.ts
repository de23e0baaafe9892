import type { RequestHandler } from 'express';
import helmet, { xContentTypeOptions } from 'helmet';

/** For whatever a browser shows. Nothing here assumes HTTPS, which a school network may lack. */
export const pageHeaders: RequestHandler = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      // This covers workers, the service worker and the manifest.
      defaultSrc: ["'self'"],
      // Angular adds each component's styles as a <style> element.
      styleSrc: ["'self'", "'unsafe-inline'"],
      imgSrc: ["'self'", 'data:'],
      objectSrc: ["'none'"],
      baseUri: ["'self'"],
      formAction: ["'self'"],
      frameAncestors: ["'self'"],
    },
  },
  // It would bind every other site of the host. That is for whoever ends TLS to decide.
  strictTransportSecurity: false,
  // On plain HTTP, browsers ignore these two and complain in the console.
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
});

/** JSON that is never taken for a page needs none of a page's other headers. */
export const dataHeaders: RequestHandler = xContentTypeOptions();

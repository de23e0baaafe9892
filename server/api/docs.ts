import path from 'node:path';
import { Router } from 'express';
import expressStaticGzip from 'express-static-gzip';
import { methodNotAllowed } from '../middleware/problem';
import { pageHeaders } from '../middleware/security-headers';

/** The page to try the API on. Its addresses are relative to `docs`, with no last slash. */
export function docsRouter(folder: string): Router {
  const root = path.resolve(folder);
  const router = Router({ strict: true });
  router.use('/docs', pageHeaders());
  router
    .route('/docs')
    .get((_request, response) => response.sendFile('index.html', { root }))
    .all(methodNotAllowed);
  router.get(['/docs/', '/docs/index.html'], (_request, response) => response.redirect('../docs'));
  router.use('/docs', expressStaticGzip(root, { index: false }));
  return router;
}

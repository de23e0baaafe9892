import path from 'node:path';
import express, { Router } from 'express';
import { methodNotAllowed } from '../middleware/problem';
import { pageHeaders } from '../middleware/security-headers';
import { sendFrom } from './fixed-files';
import { textFilesIn } from './text-files';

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
  const texts = Router().get(
    '/*name',
    sendFrom(() => textFilesIn(root)),
  );
  router.use('/docs', texts, express.static(root, { index: false }));
  return router;
}

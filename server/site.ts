import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { withSiteSettings } from '@engine/site';
import compression from 'compression';
import { type RequestHandler, Router } from 'express';
import expressStaticGzip from 'express-static-gzip';
import { type Content, siteSettingsFor } from './api/content';
import { completeManifest, OFFLINE_MANIFEST } from './offline-manifest';

/** The build names a script after its content, as in `main-4F7KQ2ZD.js`. */
const HASHED = /-[A-Za-z\d]{8}\.js(\.br|\.gz)?$/;

/** Serves the built site. A file whose name doesn't change with it is checked on each use. */
export function siteRouter(folder: string, content: Content): Router {
  const root = path.resolve(folder);
  const router = Router();
  const settings = siteSettingsFor(content);
  router.get(
    ['/', '/index.html'],
    compression(),
    edited(root, 'index.html', (html) => withSiteSettings(html, settings)),
  );
  router.get(
    `/${OFFLINE_MANIFEST}`,
    compression(),
    edited(root, OFFLINE_MANIFEST, (json) => completeManifest(json, settings)),
  );
  router.use(
    expressStaticGzip(root, {
      index: false,
      enableBrotli: true,
      orderPreference: ['br'],
      serveStatic: {
        redirect: false,
        setHeaders(response, file) {
          const lasting = 'public, max-age=31536000, immutable';
          response.setHeader('Cache-Control', HASHED.test(file) ? lasting : 'no-cache');
        },
      },
    }),
  );
  return router;
}

/** Read for each visit, so that an edit by hand shows without a restart. */
function edited(root: string, file: string, edit: (text: string) => string): RequestHandler {
  return async (_request, response) => {
    const text = await readFile(path.join(root, file), 'utf8');
    response.set('Cache-Control', 'no-cache').type(path.extname(file)).send(edit(text));
  };
}

import { existsSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { withPreviewAt } from '@engine/export/site/link-preview';
import {
  completeManifest,
  OFFLINE_MANIFEST,
  OFFLINE_PAGE,
  sha1,
} from '@engine/export/site/offline-manifest';
import { LIB, type LazyFiles } from '@engine/export/site/static-copy';
import { withSiteSettings } from '@engine/site';
import compression from 'compression';
import cors from 'cors';
import { type RequestHandler, type Response, Router } from 'express';
import expressStaticGzip from 'express-static-gzip';
import { type Content, type OfferedList, siteSettingsFor } from '@engine/export/site/content';
import { sendFrom } from './api/fixed-files';
import { textFilesIn } from './api/text-files';

/** The build names a script or a font after its content, as in `main-4F7KQ2ZD.js`. */
const HASHED = /-[A-Za-z\d]{8}\.(js|woff2)(\.br)?$/;
const INLINE_SCRIPT = /<script(?: data-[^>]*)?>(.*?)<\/script>/gs;

export interface SiteContent extends Content<OfferedList> {
  /** The files of lib/. This is not called until one is requested. */
  readonly staticCopy: () => LazyFiles;
}

/** Serves the built site. A file whose name doesn't change with it is checked on each use. */
export function siteRouter(folder: string, content: SiteContent): Router {
  const root = path.resolve(folder);
  const router = Router();
  const settings = siteSettingsFor(content);
  // Read for each visit, so that an edit by hand shows without a restart.
  const read = (file: string): Promise<string> => readFile(path.join(root, file), 'utf8');
  const page = async (): Promise<string> => withSiteSettings(await read('index.html'), settings);
  // The offline page names no address, so that its hash is the same for every request.
  const indexPage = async ({ req: { protocol, host, baseUrl } }: Response): Promise<string> =>
    withPreviewAt(await page(), host && `${protocol}://${host}${baseUrl}/`);
  // The worker keeps a page's headers until its text changes, so the text stands for the policy too.
  const offlinePage = async (response: Response): Promise<string> =>
    `${await page()}<!-- ${sha1(response.get('Content-Security-Policy') ?? '')} -->\n`;
  const manifest = async (response: Response): Promise<string> =>
    completeManifest(await read(OFFLINE_MANIFEST), await offlinePage(response));

  router.get(['/', '/index.html'], compression(), send('html', indexPage));
  router.get(`/${OFFLINE_PAGE}`, compression(), send('html', offlinePage));
  router.get(`/${OFFLINE_MANIFEST}`, compression(), send('json', manifest));
  router.use(`/${LIB}`, cors({ methods: 'GET,HEAD' }));
  router.get(`/${LIB}*name`, sendFrom(content.staticCopy));
  router.get(
    '/data/*name',
    sendFrom(() => textFilesIn(root)),
  );
  router.get('/*name', gzipWithoutBrotli(root));
  router.use(
    expressStaticGzip(root, {
      index: false,
      enableBrotli: true,
      orderPreference: ['br'],
      serveStatic: {
        redirect: false,
        setHeaders(response, file) {
          response.setHeader('Cache-Control', cacheControlOf(file));
        },
      },
    }),
  );
  return router;
}

/** The page's own inline scripts, which its content security policy must name. */
export function inlineScriptsOf(folder: string): string[] {
  const page = readFileSync(path.join(folder, 'index.html'), 'utf8').replaceAll('\r\n', '\n');
  return Array.from(page.matchAll(INLINE_SCRIPT), ([, text = '']) => text);
}

function send(type: string, textFor: (response: Response) => Promise<string>): RequestHandler {
  return async (_request, response) => {
    const text = await textFor(response);
    response.set('Cache-Control', 'no-cache').type(type).send(text);
  };
}

function cacheControlOf(file: string): string {
  return HASHED.test(file) ? 'public, max-age=31536000, immutable' : 'no-cache';
}

/** The build compresses the page's files with Brotli alone, which no browser takes over plain HTTP. */
function gzipWithoutBrotli(root: string): RequestHandler {
  const hasBrotli = (name: string): boolean => existsSync(path.join(root, `${name}.br`));
  const sendGzipped = sendFrom(
    () => new Map([...textFilesIn(root)].filter(([name]) => hasBrotli(name))),
    cacheControlOf,
  );
  return (request, response, next) =>
    request.acceptsEncodings('gzip') && !request.acceptsEncodings('br')
      ? sendGzipped(request, response, next)
      : next();
}

import express, { type Express } from 'express';
import { apiRouter } from './api/router';
import { redirectToBasePath } from './base-path';
import type { Content } from './content';
import { notFound, sendProblem } from './problem';
import { siteRouter } from './site';

export interface AppOptions extends Content {
  /** What `/api/health` reports. */
  readonly version: string;
  /** The built site. Without it only the API is served. */
  readonly siteFolder?: string | undefined;
  /** As `parseBasePath` gives it: `/yourid/hw9`, or empty for the root. */
  readonly basePath?: string;
  /** Told of errors that are the server's own fault, of which the client learns no details. */
  readonly onFault?: (error: unknown) => void;
}

export function createApp(options: AppOptions): Express {
  const { version, siteFolder, basePath = '', onFault = console.error } = options;
  const app = express();
  app.disable('x-powered-by');
  // The API reads queries itself, since Express's parser hides broken escapes.
  app.set('query parser', false);

  // The API comes first, so that its requests pass through nothing that only the page needs.
  app.use(`${basePath}/api`, apiRouter(options, version));
  if (basePath) app.use(redirectToBasePath(basePath));
  if (siteFolder) app.use(`${basePath}/`, siteRouter(siteFolder, options));
  app.use(notFound(basePath));
  app.use(sendProblem(onFault));
  return app;
}

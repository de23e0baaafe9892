// Every error leaves the server through `sendProblem`, as RFC 9457 problem details.

import { STATUS_CODES } from 'node:http';
import { nearestName } from '@engine/spelling';
import type { ErrorRequestHandler, RequestHandler } from 'express';
import type { Logger } from 'pino';

export const ALLOWED_METHODS = 'GET, HEAD, OPTIONS';
export const BROKEN_ESCAPE = 'has a broken % escape. Use UTF-8, and write a percent sign as %25.';

/** A refusal whose message is written for the client. */
export class Problem extends Error {
  constructor(
    readonly status: number,
    detail: string,
    /** More members for the reply. */
    readonly extensions: Readonly<Record<string, unknown>> = {},
  ) {
    super(detail);
  }
}

/** A client's text for use in a message, cut short so that a reply stays small. */
export function quoted(text: string): string {
  const characters = [...text];
  return `'${characters.length > 40 ? `${characters.slice(0, 40).join('')}…` : text}'`;
}

/** Ends a sentence about an unknown name, with the nearest known one if any is near. */
export function suggestion(name: string, known: Iterable<string>, prefix = ''): string {
  const nearest = nearestName(name, known);
  return nearest ? `: did you mean ${prefix}${nearest}?` : '.';
}

export const methodNotAllowed: RequestHandler = (request, response) => {
  response.setHeader('Allow', ALLOWED_METHODS);
  throw new Problem(405, `${request.method} is not allowed here. Use GET.`);
};

export function notFound(basePath: string): RequestHandler {
  return () => {
    throw new Problem(404, `There is nothing here. The games are at ${basePath}/`);
  };
}

export function sendProblem(log: Logger): ErrorRequestHandler {
  return (error: unknown, request, response, next) => {
    if (response.headersSent) return next(error);
    const { status, message, extensions } = toProblem(error);
    if (status >= 500) log.error({ err: error, url: request.originalUrl }, 'A request failed');
    // These may describe a file that was about to be sent.
    for (const header of ['Content-Encoding', 'ETag', 'Last-Modified']) {
      response.removeHeader(header);
    }
    const body = { type: 'about:blank', title: STATUS_CODES[status], status, detail: message };
    response.status(status).type('application/problem+json').set('Cache-Control', 'no-store');
    response.end(JSON.stringify({ ...body, ...extensions }));
  };
}

/** The message of any other error can hold a path, so only its status is kept. */
function toProblem(error: unknown): Problem {
  if (error instanceof Problem) return error;
  const { name, status } = Object(error) as { name?: unknown; status?: unknown };
  if (typeof status !== 'number' || status < 400 || status >= 500) {
    return new Problem(500, 'The server failed to answer. Please try again.');
  }
  return name === 'URIError'
    ? new Problem(status, `The path ${BROKEN_ESCAPE}`)
    : new Problem(status, 'The request cannot be answered as it stands.');
}

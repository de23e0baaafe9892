import { once } from 'node:events';
import { createServer, IncomingMessage, type Server, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Express } from 'express';
import { sendUnreadProblem } from './middleware/problem';

const GRACE_MS = 5000;
const SWEEP_MS = 100;

/**
 * Express swaps the prototype of each request and response, which defeats V8's inline caches and
 * is most of its cost. Here they are born with the prototypes that it wants, so no swap happens.
 */
export function createHttpServer(app: Express): Server {
  class Request extends IncomingMessage {}
  class Response<Incoming extends IncomingMessage> extends ServerResponse<Incoming> {}
  Object.setPrototypeOf(Request.prototype, app.request);
  Object.setPrototypeOf(Response.prototype, app.response);
  Object.assign(app, { request: Request.prototype, response: Response.prototype });
  const server = createServer({ IncomingMessage: Request, ServerResponse: Response }, app);
  return server.on('clientError', sendUnreadProblem);
}

/** Gives the address in use, which tells the port when 0 was asked for. */
export async function listen(server: Server, port: number, host: string): Promise<AddressInfo> {
  await once(server.listen(port, host), 'listening');
  return server.address() as AddressInfo;
}

/** Takes no more requests, and gives the open ones a moment to finish. */
export async function close(server: Server): Promise<void> {
  const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
  // Clients keep a connection open after its reply, and a busy one would never fall idle.
  server.prependListener('request', (_request, response: ServerResponse) =>
    response.setHeader('Connection', 'close'),
  );
  const sweep = setInterval(() => server.closeIdleConnections(), SWEEP_MS);
  await once(server.close(), 'close');
  clearInterval(sweep);
  clearTimeout(deadline);
}

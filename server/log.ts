import type { RequestHandler } from 'express';
import { type DestinationStream, type Logger, pino } from 'pino';

/** JSON lines: the server's own faults, and each request only if that is asked for. */
export function createLog(destination: DestinationStream, withRequests = false): Logger {
  return pino(
    { level: withRequests ? 'info' : 'warn', timestamp: pino.stdTimeFunctions.isoTime },
    destination,
  );
}

export function logRequests(log: Logger): RequestHandler {
  return (request, response, next) => {
    const start = performance.now();
    const { ip, method, url } = request;
    response.once('close', () => {
      const ms = Number((performance.now() - start).toFixed(1));
      const outcome = response.writableFinished ? 'answered' : 'broken off';
      log.info({ ip, method, url, status: response.statusCode, ms }, outcome);
    });
    next();
  };
}

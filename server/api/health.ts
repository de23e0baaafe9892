import { type Endpoint, endpoint } from './endpoint';
import { sendJson } from './replies';
import { healthReply, noQuery } from './schemas';

export function healthEndpoint(version: string): Endpoint {
  const json = JSON.stringify({ status: 'ok', version });
  return endpoint({
    path: '/health',
    operationId: 'getHealth',
    summary: 'Whether the server is up, and its version',
    query: noQuery,
    reply: healthReply,
    unlimited: true,
    answer: (response) => sendJson(response, json),
  });
}

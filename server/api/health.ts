import { type Endpoint, endpoint } from './endpoint';
import { sendUncached } from './replies';
import { healthReply, noQuery } from './schemas';

export function healthEndpoint(version: string): Endpoint {
  const json = JSON.stringify({ status: 'ok', version });
  return endpoint({
    path: '/health',
    summary: 'Whether the server is up, and its version',
    query: noQuery,
    reply: healthReply,
    answer: (response) => sendUncached(response, json),
  });
}

// The least that Node can do to give the same reply, with no routing at all.

import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { randomReply } from './replies';

const server = createServer((_request, response) => {
  response.setHeader('Content-Type', 'application/json; charset=utf-8');
  response.setHeader('Access-Control-Allow-Origin', '*');
  response.end(JSON.stringify(randomReply()));
}).listen(0, '127.0.0.1', () =>
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`),
);

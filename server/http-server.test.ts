import { once } from 'node:events';
import { get } from 'node:http';
import { connect } from 'node:net';
import { buffer, text } from 'node:stream/consumers';
import express from 'express';
import request from 'supertest';
import { fixedReply } from './api/replies';
import { close, createHttpServer, listen } from './http-server';

test('requests and responses are born with the prototypes that Express gives them', async () => {
  const app = express().get('/', (incoming, outgoing) => void outgoing.json(incoming.path));
  const server = createHttpServer(app);
  let born: unknown[] = [];
  server.prependListener('request', (...pair) => (born = pair.map(Object.getPrototypeOf)));
  await request(server).get('/').expect(200, '"/"');
  expect(born[0]).toBe(app.request);
  expect(born[1]).toBe(app.response);
});

test('closing lets a download finish that is too large for the socket to hold', async () => {
  const size = 30_000_000;
  const reply = fixedReply(() => 'x'.repeat(size));
  const server = createHttpServer(express().get('/', (_incoming, outgoing) => reply(outgoing)));
  const { port } = await listen(server, 0, '127.0.0.1');
  const [download] = await once(get(`http://127.0.0.1:${port}/`), 'response');
  const closed = close(server);
  expect((await buffer(download)).length).toBe(size + 2);
  await closed;
}, 20_000);

test.each([
  ['a raw ñ', 'contains=ñ', 400, 'write ñ as %C3%B1'],
  ['a raw space', 'seed=a b', 400, 'write a space as %20'],
  ['no end', `seed=${'x'.repeat(20_000)}`, 431, 'too long'],
])('an address with %s gets problem details', async (_fault, query, status, detail) => {
  const server = createHttpServer(express());
  const { port } = await listen(server, 0, '127.0.0.1');
  const socket = connect(port, '127.0.0.1');
  socket.write(`GET /api/word?${query} HTTP/1.1\r\nHost: localhost\r\n\r\n`);
  const [head, body = ''] = (await text(socket)).split('\r\n\r\n');
  await close(server);
  expect(head).toContain(`HTTP/1.1 ${status} `);
  expect(head).toContain(`problem+json\r\nContent-Length: ${Buffer.byteLength(body)}\r\n`);
  expect(JSON.parse(body)).toMatchObject({ status, detail: expect.stringContaining(detail) });
});

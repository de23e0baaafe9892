import { once } from 'node:events';
import { get } from 'node:http';
import { buffer } from 'node:stream/consumers';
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
  const reply = fixedReply('x'.repeat(size));
  const server = createHttpServer(express().get('/', (_incoming, outgoing) => reply(outgoing)));
  const { port } = await listen(server, 0, '127.0.0.1');
  const [download] = await once(get(`http://127.0.0.1:${port}/`), 'response');
  const closed = close(server);
  expect((await buffer(download)).length).toBe(size + 2);
  await closed;
}, 20_000);

import express from 'express';
import request from 'supertest';
import { createHttpServer } from './http-server';

test('requests and responses are born with the prototypes that Express gives them', async () => {
  const app = express().get('/', (incoming, outgoing) => void outgoing.json(incoming.path));
  const server = createHttpServer(app);
  let born: unknown[] = [];
  server.prependListener('request', (...pair) => (born = pair.map(Object.getPrototypeOf)));
  await request(server).get('/').expect(200, '"/"');
  expect(born[0]).toBe(app.request);
  expect(born[1]).toBe(app.response);
});

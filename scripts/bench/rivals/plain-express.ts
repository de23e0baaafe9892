// Express and cors as a tutorial would write them, with no validation and no limit.

import type { AddressInfo } from 'node:net';
import cors from 'cors';
import express from 'express';
import { randomReply, replies } from './replies';

const app = express();
app.use(cors());
app.get('/api/word', (_request, response) => void response.json(randomReply()));
app.get('/api/search', (request, response) => {
  const { letters = '', contains = '' } = request.query as Record<string, string>;
  const words = replies.filter(
    ({ word }) => word.includes(contains) && [...word].every((letter) => letters.includes(letter)),
  );
  response.json({ total: words.length, words: words.slice(0, 100) });
});

const server = app.listen(0, '127.0.0.1', () =>
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`),
);

// Express and cors as a tutorial would write them, with no validation and no limit.

import type { AddressInfo } from 'node:net';
import cors from 'cors';
import express from 'express';
import { randomReply } from './replies';

const app = express();
app.use(cors());
app.get('/api/word', (_request, response) => void response.json(randomReply()));

const server = app.listen(0, '127.0.0.1', () =>
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`),
);

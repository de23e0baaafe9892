import type { AddressInfo } from 'node:net';
import compression from 'compression';
import express from 'express';

const server = express()
  .use((request, _response, next) => {
    request.headers['accept-encoding'] = 'gzip';
    next();
  })
  .use(compression(), express.static('.generated/bare-shell/browser'))
  .listen(0, '127.0.0.1', () =>
    console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`),
  );

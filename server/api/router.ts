import { listed } from '@engine/phrases';
import { nearestName } from '@engine/spelling';
import cors from 'cors';
import { type RequestHandler, Router } from 'express';
import type { Content } from '../content';
import { ALLOWED_METHODS, methodNotAllowed, Problem, quoted } from '../problem';
import { adventureEndpoints } from './adventures';
import type { Endpoint } from './endpoint';
import { healthEndpoint } from './health';
import { listEndpoints } from './lists';
import { wordEndpoints } from './words';

const PREFLIGHT_SECONDS = 86_400;

export function apiRouter({ lists, stories }: Content, version: string): Router {
  // Routes are tried in order, so the busiest stands first.
  const endpoints = [
    ...wordEndpoints(lists),
    ...listEndpoints(lists),
    ...adventureEndpoints(stories),
    healthEndpoint(version),
  ];
  const router = Router();
  router.use(cors({ methods: ALLOWED_METHODS, maxAge: PREFLIGHT_SECONDS }));
  for (const { path, handlers } of endpoints) {
    router
      .route(path)
      .get(...handlers)
      .all(methodNotAllowed);
  }
  router.use(unknownRoute(endpoints));
  return router;
}

function unknownRoute(endpoints: readonly Endpoint[]): RequestHandler {
  const paths = endpoints.map(({ path }) => path.replace(/:(\w+)/g, '{$1}'));
  return ({ baseUrl, path }) => {
    const nearest = nearestName(path, paths);
    const suggestion = nearest ? `: did you mean ${baseUrl}${nearest}?` : '.';
    const known = listed(paths.map((route) => baseUrl + route));
    throw new Problem(
      404,
      `There is no route ${quoted(baseUrl + path)}${suggestion} There are ${known}.`,
    );
  };
}

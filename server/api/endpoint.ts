import type { Request, RequestHandler, Response } from 'express';
import type * as z from 'zod';
import { queryReader } from './query';

/** All that there is to say about a route, for the router and for a description of the API. */
interface Description<Query extends z.ZodObject = z.ZodObject> {
  /** Below `/api`, in Express's form: `/lists/:id`. */
  readonly path: string;
  readonly summary: string;
  readonly query: Query;
  readonly reply: z.ZodType;
}

export interface Endpoint extends Description {
  readonly handlers: readonly RequestHandler[];
}

interface Definition<Query extends z.ZodObject> extends Description<Query> {
  readonly middleware?: readonly RequestHandler[];
  /** Runs once the query has passed its schema. It refuses by throwing a `Problem`. */
  readonly answer: (response: Response, query: z.output<Query>, path: Request['params']) => void;
}

export function endpoint<Query extends z.ZodObject>(definition: Definition<Query>): Endpoint {
  const { middleware = [], answer, ...description } = definition;
  const readQuery = queryReader(description.query);
  const handler: RequestHandler = (request, response) =>
    answer(response, readQuery(request.url), request.params);
  return { ...description, handlers: [...middleware, handler] };
}

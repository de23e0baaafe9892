import { queryReader } from '@engine/queries/queries';
import type { Request, RequestHandler, Response } from 'express';
import type * as z from 'zod';
import type { ZodMiniObject } from 'zod/mini';
import { parametersOf } from './query';

/** All that there is to say about a route, for the router and for the OpenAPI document. */
interface Description<Query extends ZodMiniObject = ZodMiniObject> {
  /** Below `/api`, in Express's form: `/lists/:id`. */
  readonly path: string;
  /** Names the method in a generated client. */
  readonly operationId: string;
  readonly summary: string;
  readonly query: Query;
  readonly reply: z.ZodType;
  /** The reply's media type, if it isn't JSON. */
  readonly mediaType?: string;
  /** A value of the path's parameter that works. */
  readonly example?: () => string | undefined;
  /** By parameter, the values that come from the lists and not from the schema. */
  readonly choices?: () => Readonly<Record<string, readonly string[]>>;
  /** When the route gives a 404, if it ever does, and an example of its detail. */
  readonly notFound?: { readonly when: string; readonly example: string };
  /** It has an ETag, and so can give a 304. */
  readonly tagged?: boolean;
  /** The rate limit neither counts nor refuses it. */
  readonly unlimited?: boolean;
}

export interface Endpoint extends Description {
  readonly handler: RequestHandler;
}

interface Definition<Query extends ZodMiniObject> extends Description<Query> {
  /** Runs once the query has passed its schema. It refuses by throwing a `Problem`. */
  readonly answer: (
    response: Response,
    query: z.output<Query>,
    path: Request['params'],
  ) => void | Promise<void>;
}

export function endpoint<Query extends ZodMiniObject>(definition: Definition<Query>): Endpoint {
  const { answer, ...description } = definition;
  const readQuery = queryReader(description.query);
  return {
    ...description,
    handler: (request, response) =>
      answer(response, readQuery(parametersOf(request)), request.params),
  };
}

/** `/lists/:id` gives `/lists/{id}`. */
export function templateOf({ path }: Endpoint): string {
  return path.replace(/:(\w+)/g, '{$1}');
}

import { counted } from '@engine/phrases';
import type { Request, RequestHandler } from 'express';
import { ipKeyGenerator, rateLimit } from 'express-rate-limit';
import { Problem } from '../middleware/problem';

/** A script on another origin can read these only if CORS exposes them. */
export const RATE_LIMIT_HEADERS = 'RateLimit, RateLimit-Policy, Retry-After';

/** IPv4 as a dual-stack socket writes it, or with the port that some proxies add. */
const WRAPPED_IPV4 = /^(?:::ffff:)?(\d+\.\d+\.\d+\.\d+)(?::\d+)?$/;
const BRACKETED_IPV6 = /^\[(.+)\](?::\d+)?$/;

export function limitRate(perMinute: number): RequestHandler {
  return rateLimit({
    windowMs: 60_000,
    limit: perMinute,
    // Draft 8 would hash the address anew for each reply.
    standardHeaders: 'draft-7',
    legacyHeaders: false,
    // Its checks print a stack trace when a client merely sends X-Forwarded-For.
    validate: false,
    keyGenerator: clientOf,
    handler(_request, response, next) {
      const wait = counted(Number(response.getHeader('Retry-After')), 'second');
      const limit = `${counted(perMinute, 'request')} a minute`;
      next(new Problem(429, `One address may make ${limit}. Try again in ${wait}.`));
    },
  });
}

/** An IPv6 client counts by its network, in which it could take any address. */
function clientOf({ ip: address = '' }: Request): string {
  if (!address.includes(':')) return address;
  return WRAPPED_IPV4.exec(address)?.[1] ?? ipKeyGenerator(address.replace(BRACKETED_IPV6, '$1'));
}

import { fail, ok, type Result } from '@engine/result';

const ADVICE = 'Use an address such as https://words.example.org, or api/ for one beside the site.';

/** A path that ends in `api`. A bare host name would pass for a folder, so the first has no dot. */
const RELATIVE = /^(?:(?:\.{0,2}|[\w~-]+)\/(?:[\w.~-]+\/)*)?api\/?$/;

/** The API's base with its last slash, from its own address or that of its server. */
export function parseApiAddress(typed: string): Result<string> {
  const text = typed.trim();
  if (RELATIVE.test(text)) return ok(text.replace(/\/?$/, '/'));
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) return fail(ADVICE);
  const { origin, pathname, username, password, search } = new URL(text);
  if (username || password) return fail('Every visitor could read its user name and password.');
  if (search) return fail('Leave out the part from the question mark on.');
  return ok(`${origin}${pathname.replace(/\/+$/, '').replace(/\/api$/, '')}/api/`);
}

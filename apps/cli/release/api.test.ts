import { createHash } from 'node:crypto';
import { get, type IncomingMessage } from 'node:http';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { wordhoard } from '../testing/wordhoard';
import { FIXTURES, recorded } from './testing/recorded';

interface Reply {
  path: string;
  status?: number;
  body: { word?: string; detail?: string };
}

const DAYS_AT_ONCE = 25;

/** The end of a detail may list parameters, routes, lists or the built-in list's size, which grow. */
const INVENTORY =
  /(This route takes|This server has|There are(?= \/)|list english has only|(?<=list english .*)It has) .*/;

function withoutInventory(reply: Reply): Reply {
  const detail = reply.body.detail?.replace(INVENTORY, '$1');
  return detail ? { ...reply, body: { ...reply.body, detail } } : reply;
}

async function serving(options: string[], visit: (api: string) => Promise<void>) {
  const { status } = await wordhoard(['serve', '--port', '0', '--rate-limit', '0', ...options], {
    whileServing: (printed) => visit(`${/http:\S+/.exec(printed)![0]}api/`),
  });
  expect(status).toBe(0);
}

async function ask(api: string, path: string): Promise<Reply> {
  const response = await new Promise<IncomingMessage>((resolve, reject) =>
    get(api + path, resolve).on('error', reject),
  );
  return { path, status: response.statusCode, body: JSON.parse(await text(response)) };
}

test.each([
  ['seeded', []],
  ['seeded-given-list', ['--wordlist', path.join(FIXTURES, 'animals.txt')]],
  ['seeded-edition-2', []],
  ['daily', []],
  ['odd-queries', []],
])('the replies in %s.json are as they were recorded', (name, options) =>
  serving(options, async (api) => {
    // A reply may gain fields.
    for (const reply of recorded<Reply>(name))
      expect(withoutInventory(await ask(api, reply.path))).toMatchObject(withoutInventory(reply));
  }),
);

test.each(recorded<{ game: string; days: number; sha256: string }>('schedules'))(
  'every daily word of $game is that of the first release',
  ({ game, days, sha256 }) =>
    serving([], async (api) => {
      const paths = Array.from({ length: days }, (_, day) => {
        const date = new Date(Date.UTC(2026, 0, 1 + day)).toISOString().slice(0, 10);
        return `daily?game=${game}&date=${date}`;
      });
      const words = [];
      while (paths.length > 0) {
        const replies = paths.splice(0, DAYS_AT_ONCE).map((path) => ask(api, path));
        words.push(...(await Promise.all(replies)).map(({ body }) => body.word));
      }
      expect(createHash('sha256').update(words.join('\n')).digest('hex')).toBe(sha256);
    }),
);

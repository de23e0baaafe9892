import { createHash } from 'node:crypto';
import { get, type IncomingMessage } from 'node:http';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import type { GameId } from '@engine/guessing/registry/games';
import { dailyWord } from '@engine/words/daily';
import { bankData } from '../content/banks';
import { wordhoard } from '../testing/wordhoard';
import { FIXTURES, recorded } from './testing/recorded';

interface Reply {
  path: string;
  status?: number;
  body: { word?: string; detail?: string };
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

/** The changelog's upgrade step for a seed of the first release. */
const inFirstEdition = (path: string) => path.replace(/^(words?\/?\?)/, '$1edition=1&');
const whereEnglish = (path: string) =>
  path.includes('list=english') ? inFirstEdition(path) : path;
const asItIs = (path: string) => path;

test.each([
  ['seeded', [], inFirstEdition],
  ['seeded-given-list', ['--wordlist', path.join(FIXTURES, 'animals.txt')], whereEnglish],
  ['seeded-edition-2', [], asItIs],
  ['daily', [], asItIs],
  ['odd-queries', [], inFirstEdition],
])('the replies in %s.json keep their status and their words', (name, options, upgraded) =>
  serving(options, async (api) => {
    for (const { path, status, body } of recorded<Reply>(name)) {
      // A reply may gain fields, and an error may be reworded.
      const promised = body.detail ? { ...body, detail: expect.stringMatching(/\S/) } : body;
      const now = await ask(api, upgraded(path));
      expect({ ...now, path }).toMatchObject({ path, status, body: promised });
    }
  }),
);

test.each(recorded<{ game: GameId; days: number; sha256: string }>('schedules'))(
  'every daily word of $game is that of the first release',
  ({ game, days, sha256 }) => {
    const schedule = bankData(path.join(__dirname, '../../..'))[0]!.schedules[game]();
    const words = Array.from({ length: days }, (_, day) => {
      const date = new Date(Date.UTC(2026, 0, 1 + day)).toISOString().slice(0, 10);
      const daily = dailyWord(schedule, date);
      return daily.ok && daily.value.word;
    });
    expect(createHash('sha256').update(words.join('\n')).digest('hex')).toBe(sha256);
  },
);

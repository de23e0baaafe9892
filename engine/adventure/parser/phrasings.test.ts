import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { submit } from '../play/session';
import { hoard } from '../testing/hoard';
import { lastReply, shore } from '../testing/stories';
import { playAsHost } from '../testing/transcripts';
import { HOARD_WIN, SHORE_WIN } from '../testing/walkthroughs';
import type { Story } from '../world/story';

// After the commands in `setup`, `typed` does what `means` does. Where that is `-` or `=TEXT`, it
// does nothing, and the reply holds the text. A setup of `@ROOM` follows the walkthrough that far.
const FILES = [
  ['phrasings.tsv', shore],
  ['more-phrasings.tsv', shore],
  ['shore-phrasings.tsv', shore],
  ['hoard-phrasings.tsv', hoard],
] as const;

function setUp(story: Story, setup: string) {
  let session = playAsHost(story, []);
  for (const line of setup.split(';').filter((one) => one !== '-')) {
    const isRoom = line.startsWith('@');
    for (const typed of isRoom ? (story === shore ? SHORE_WIN : HOARD_WIN) : [line]) {
      if (`@${session.state.room}` !== line) session = playAsHost(story, [typed], session);
    }
  }
  return session;
}

describe.each(FILES)('%s', (file, story) => {
  const rows = readFileSync(join(__dirname, 'fixtures', file), 'utf8')
    .trimEnd()
    .split('\n')
    .slice(1)
    .map((line) => line.split('\t'))
    .map(([setup = '', typed = '', means = '']) => ({ setup, typed, means }));
  const setups = new Set(rows.map(({ setup }) => setup));
  const sessions = new Map([...setups].map((setup) => [setup, setUp(story, setup)]));
  const isIdle = ({ means }: { means: string }) => /^[-=]/.test(means);

  test.each(rows.filter((row) => !isIdle(row)))('“$typed” means $means', (row) => {
    const before = sessions.get(row.setup)!;
    const actual = submit(story, before, row.typed);
    const expected = row.means.split(';').reduce((now, line) => submit(story, now, line), before);
    expect(actual.state).toEqual(expected.state);
    expect(actual.request).toBe(expected.request);
    expect(lastReply(actual)).toContain(lastReply(expected));
  });

  test.each(rows.filter(isIdle))('“$typed” changes nothing', (row) => {
    const before = sessions.get(row.setup)!;
    const after = submit(story, before, row.typed);
    expect(after.state).toBe(before.state);
    expect(after.request).toBeUndefined();
    expect(lastReply(after)).not.toBe('');
    expect(lastReply(after)).toContain(row.means.slice(1));
  });
});

// The second release's story format and console saves, in today's command.

import path from 'node:path';
import { typed, wordhoard } from '../testing/wordhoard';
import { FIXTURES, recorded } from './testing/recorded';
import { FOLDER } from './testing/release-2';

interface Run {
  about: string;
  world: string;
  save?: string;
  /** Each command, and the story's own words in its reply. */
  turns: [typed: string, ...told: string[]][];
}

test.each(recorded<Run>('release-2/console'))('$about', async ({ world, save, turns }) => {
  const story = world.endsWith('.yaml') ? path.join(FOLDER, world) : world;
  const resume = save ? ['--resume', '--save', path.join(FIXTURES, 'release-2', save)] : [];
  const { status, stdout } = await wordhoard(['play', 'adventure', '--world', story, ...resume], {
    input: typed(turns.map(([command]) => command)),
  });
  const replies = stdout.split(/^> .*$/m).slice(1);
  expect(status).toBe(0);
  turns.forEach(([command, ...told], turn) => {
    for (const words of told)
      expect([command, replies[turn]]).toEqual([command, expect.stringContaining(words)]);
  });
});

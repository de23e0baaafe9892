import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { startSession } from '@engine/adventure/play/session';
import {
  lastReply,
  MANY_PUZZLES_YAML,
  play,
  storyFrom,
  UNWINNABLE_PUZZLES_YAML,
} from '@engine/adventure/testing/stories';
import type { Dialogue } from '../terminal/dialogue';
import { typed, wordhoard } from '../testing/wordhoard';
import { AdventureGuide } from './adventure-guide';

const folder = mkdtempSync(path.join(tmpdir(), 'wordhoard-'));
afterAll(() => rmSync(folder, { recursive: true }));

function pipe(yaml: string, lines: string[]) {
  const file = path.join(folder, 'story.yaml');
  writeFileSync(file, yaml);
  return wordhoard(['play', 'adventure', '--world', file], { input: typed(lines) });
}

test('a story of many puzzles answers a move, and gives a hint', async () => {
  const { stdout, stderr } = await pipe(MANY_PUZZLES_YAML, ['take pebble', 'hint', 'hint']);
  expect(stdout).toMatch(/> take pebble\nTaken\.[^]*Hint: Try the \w+ on the /);
  expect(stdout).not.toContain('Tried');
  expect(stderr).toMatch(/^(Tried [\d,]+ states…\n)+$/);
});

test('the next line and the end of input each end a long search', async () => {
  const lines = ['take pebble', 'hint', 'drop pebble'];
  const { status, stdout, stderr } = await pipe(UNWINNABLE_PUZZLES_YAML, lines);
  expect(status).toBe(0);
  expect(stdout).toMatch(/Taken\.\n\n> hint\n> drop pebble\nDropped\./);
  expect(stderr).toMatch(/stopped before it found one\.\n$/);
});

test('at a terminal, a long hint comes after the prompt has returned', async () => {
  const story = storyFrom(MANY_PUZZLES_YAML);
  const dialogue = { isAtTerminal: true, note: jest.fn() };
  const guide = new AdventureGuide(story, dialogue as unknown as Dialogue);
  const asked = play(story, 'hint');
  expect(guide.addTo(asked, startSession(story, 'seed'))).toBe(asked);
  const hinted = await guide.goOn(new Promise(() => undefined));
  expect(lastReply(hinted!)).toContain('Hint: ');
  expect(dialogue.note).toHaveBeenCalledWith('Tried 1,001 states…');
});

// A story of ordinary size, with a timed shutter, a janitor on his round, a torch and a disguise.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createGuide } from '../hints/guide';
import { askForHint, winsByHints } from '../hints/testing/players';
import { startSession } from '../play/session';
import { lastReply, play, storyFrom } from '../testing/stories';
import { checkStory } from './check';

const YAML = readFileSync(join(__dirname, '../fixtures/museum.yaml'), 'utf8');
const museum = storyFrom(YAML);
const edited = (from: string | RegExp, to: string) => storyFrom(YAML.replace(from, to));

test('it is fair with no loss marked, and the room that ends it counts as reached', () => {
  const report = checkStory(museum);
  expect(report).toMatchObject({ verdict: 'fair', meant: [], findings: [] });
  expect(report.states).toBeLessThan(1_000);
});

test('a shutter that leaves no time to get out again is named as the cause', () => {
  const story = edited(
    'to: gallery, text:',
    'to: gallery, if: shutter-open, refusal: Shut., text:',
  );
  const { verdict, findings } = checkStory(story);
  expect(verdict).toBe('unfair');
  expect(findings).toEqual([
    'The story can’t be won in the time that its clocks allow.',
    'The room "street" can’t be reached.',
    'The ending "free" can’t be reached.',
  ]);
});

test('a name of one word needs no article, and what a lock tells of can be examined', () => {
  expect(lastReply(play(museum, 'n'))).toMatch(/You can see Otto here|Otto arrives/);
  expect(lastReply(play(museum, 'n; x keypad'))).not.toContain('There is no');
});

test('the hints win it, and never make a goal of a switch or tell the code at once', () => {
  const guide = createGuide(museum);
  const hints: string[] = [];
  const ask = (now: ReturnType<typeof startSession>) => {
    const hinted = askForHint(museum, guide, now);
    hints.push(lastReply(hinted));
    return hinted;
  };
  expect(winsByHints(museum, startSession(museum, 'seed'), ask)).toBe(true);
  expect(hints.filter((hint) => /Try the (?:torch|lab coat)|word lock/.test(hint))).toEqual([]);
  expect(hints.find((hint) => hint.includes('The code'))).toContain('somewhere to be found');
});

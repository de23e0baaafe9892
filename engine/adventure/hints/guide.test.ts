import { startSession } from '../play/session';
import { checkStory } from '../proof/check';
import { finish, paced, SHORT_SEARCH, upTo } from '../proof/search';
import { hoard } from '../testing/hoard';
import {
  lastReply,
  MANY_PUZZLES_YAML,
  play,
  shore,
  storyFrom,
  UNWINNABLE_PUZZLES_YAML,
  attic,
} from '../testing/stories';
import { startState } from '../world/state';
import { createGuide } from './guide';
import { withDeadEnd } from './messages';
import { askForHint, winsByHints } from './testing/players';

describe('in a story of many puzzles', () => {
  const story = storyFrom(MANY_PUZZLES_YAML);

  test('a short search shows that the game can be won', () => {
    const watch = createGuide(story).turnsBackToWinnable(startState(story), []);
    expect(finish(upTo(SHORT_SEARCH, watch))?.value).toBe(0);
  });

  test('following the hints wins', () => {
    const guide = createGuide(story, { bestWay: 100, anyWay: SHORT_SEARCH });
    const opening = startSession(story, 'seed');
    expect(winsByHints(story, opening, (now) => askForHint(story, guide, now))).toBe(true);
  });
});

test('a search that runs out says so, and claims no dead end', () => {
  const story = storyFrom(UNWINNABLE_PUZZLES_YAML);
  const guide = createGuide(story, { bestWay: 100, anyWay: 100 });
  const session = askForHint(story, guide, startSession(story, 'seed'));
  expect(lastReply(session)).toContain('too large to search');
  expect(finish(guide.turnsBackToWinnable(session.state, []))).toBe(0);
});

test('a turn that could not be searched is not offered as winnable', () => {
  const stuck = play(attic, 'e');
  const guide = createGuide(attic, { bestWay: 0, anyWay: 1 });
  const turns = finish(guide.turnsBackToWinnable(stuck.state, stuck.history));
  expect(lastReply(withDeadEnd(stuck, turns))).toMatch(/no longer be won.*too large to tell/);
});

test('a search that was dropped half-way spoils no later one', () => {
  const start = startState(hoard);
  const guide = createGuide(hoard);
  expect(finish(upTo(50, guide.plan(start)))).toBeUndefined();
  expect(finish(upTo(3, guide.turnsBackToWinnable(start, [])))).toBeUndefined();
  expect(finish(guide.plan(start))).toEqual(finish(createGuide(hoard).plan(start)));
  expect(finish(guide.turnsBackToWinnable(start, []))).toBe(0);
});

test('a long check reports early, and a short one never', () => {
  const onProgress = jest.fn();
  checkStory(shore, onProgress);
  expect(onProgress).not.toHaveBeenCalled();
  checkStory(storyFrom(MANY_PUZZLES_YAML), onProgress, { limit: 1_500 });
  expect(onProgress.mock.calls[0][0]).toBeLessThan(SHORT_SEARCH);
});

test('progress is shown at once, and then once a second', () => {
  const shown: number[] = [];
  let now = 0;
  const report = paced(
    (states) => shown.push(states),
    () => now,
  );
  for (now of [0, 400, 999, 1_000, 1_500, 2_100]) report(now);
  expect(shown).toEqual([0, 1_000, 2_100]);
});

import { type Session, startSession } from '../play/session';
import { checkStory } from '../proof/check';
import { finish, paced, SHORT_CHECK_MS, SHORT_SEARCH, upTo } from '../proof/search';
import { cloak, mill } from '../testing/examples';
import { hoard } from '../testing/hoard';
import {
  lastReply,
  MANY_PUZZLES_YAML,
  play,
  shore,
  storyFrom,
  TANGLED_PUZZLES_YAML,
  UNWINNABLE_PUZZLES_YAML,
  attic,
} from '../testing/stories';
import { shownTexts } from '../testing/transcripts';
import { startState } from '../world/state';
import { rulesIn, type Story } from '../world/story';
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

describe('a loss that the author means', () => {
  const warningAfter = (story: Story, lines: string) => {
    const { state, history } = play(story, lines);
    return finish(createGuide(story).turnsBackToWinnable(state, history));
  };

  test('gets no warning, though a hint owns up to it', () => {
    expect(warningAfter(cloak, 's; e; e; n')).toBe(0);
    const session = askForHint(cloak, createGuide(cloak), play(cloak, 's; e; e; n'));
    expect(lastReply(session)).toContain('can no longer be won');
  });

  test('is warned of once its mark is gone', () => {
    const events = cloak.events!.map((event) => ({ ...event, meant: undefined }));
    expect(warningAfter({ ...cloak, events }, 's; e; e; n')).toBe(2);
  });
});

test.each([cloak, mill])(
  'following the hints wins $title, by each of its author’s nudges',
  (story) => {
    const guide = createGuide(story);
    const told = new Set<string>();
    const ask = (now: Session) => {
      const hinted = askForHint(story, guide, now);
      for (const text of shownTexts(hinted)) told.add(text);
      return hinted;
    };
    expect(winsByHints(story, startSession(story, 'seed'), ask)).toBe(true);
    expect(rulesIn(story).filter(({ hint }) => hint && !told.has(hint))).toEqual([]);
  },
);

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

test('a long check reports its progress, and that of a small story never', () => {
  const onProgress = jest.fn();
  checkStory(shore, onProgress);
  expect(onProgress).not.toHaveBeenCalled();
  checkStory(storyFrom(TANGLED_PUZZLES_YAML), onProgress, { memory: 8e6 });
  expect(onProgress.mock.calls[0][0]).toBe(1_001);
});

test('a check’s progress is shown by the time that it takes, however few its states', () => {
  const shown: number[] = [];
  let now = 0;
  const report = paced(
    (states) => shown.push(states),
    () => now,
    SHORT_CHECK_MS,
  );
  for (now of [0, 1_999, 2_000, 2_500, 3_000]) report(now);
  expect(shown).toEqual([2_000, 3_000]);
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

import { createGuide } from '../../hints/guide';
import { askForHint, winsByHints } from '../../hints/testing/players';
import { startSession } from '../../play/session';
import { checkStory } from '../../proof/check';
import type { Report } from '../../proof/report';
import { loadStory } from '../../story-file/load-story';
import type { StoryFile } from '../../story-file/schema';
import { warningsOf } from '../../story-file/warnings';
import type { Story } from '../../world/story';

export interface Vetting {
  readonly faults: readonly string[];
  readonly story?: Story;
  readonly report?: Report;
}

/** All that is promised of a day: it loads as a file, is fair, has no warning, and hints win it. */
export function vet(file: StoryFile): Vetting {
  const loaded = loadStory(JSON.stringify(file), 'daily');
  if (!loaded.ok) return { faults: loaded.error.map(({ message }) => message) };
  const story = loaded.value;
  const report = checkStory(story);
  const guide = createGuide(story);
  const isGuided =
    report.verdict === 'fair' &&
    winsByHints(story, startSession(story, ''), (now) => askForHint(story, guide, now));
  const faults = [
    ...(report.verdict === 'fair' ? [] : [`It is ${report.verdict}.`]),
    ...report.findings,
    ...warningsOf(story).map(({ message }) => message),
    ...(report.isShortest ? [] : ['Its shortest win was not found.']),
    ...(isGuided ? [] : ['Following the hints doesn’t win it.']),
  ];
  return { faults, story, report };
}

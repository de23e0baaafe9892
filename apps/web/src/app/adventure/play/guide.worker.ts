import { createGuide, type Guide } from '@engine/adventure/hints/guide';
import { finish, paced, type ProgressListener, reporting } from '@engine/adventure/proof/search';
import type { State } from '@engine/adventure/world/state';
import type { Story } from '@engine/adventure/world/story';
import { expose } from 'comlink';

let guide: Guide;

const tasks = {
  /** Comes before the two below, which answer for this story. */
  prepare: (story: Story) => void (guide = createGuide(story)),
  plan: (state: State, onProgress: ProgressListener) =>
    finish(reporting(guide.plan(state), paced(onProgress, Date.now))),
  turnsBack: (state: State, history: readonly State[]) =>
    finish(guide.turnsBackToWinnable(state, history)),
};

export type Tasks = typeof tasks;

expose(tasks);

import { prove, readTrial } from '@engine/adventure/editor/trial';
import { loadStory } from '@engine/adventure/story-file/load-story';
import { writeYaml } from '@engine/adventure/story-file/write-yaml';
import { checkStory } from '@engine/adventure/proof/check';
import { paced, type ProgressListener, SHORT_CHECK_MS } from '@engine/adventure/proof/search';
import type { Story } from '@engine/adventure/world/story';
import { expose } from 'comlink';

const tasks = {
  loadStory,
  readTrial,
  writeYaml,
  prove: (story: Story, onProgress: ProgressListener) =>
    prove(story, paced(onProgress, Date.now, SHORT_CHECK_MS)),
  checkStory: (story: Story, onProgress: ProgressListener) =>
    checkStory(story, paced(onProgress, Date.now, SHORT_CHECK_MS)),
};

export type Tasks = typeof tasks;

expose(tasks);

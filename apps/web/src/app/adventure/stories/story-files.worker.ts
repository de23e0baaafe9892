import { loadStory } from '@engine/adventure/authoring/load-story';
import { checkStory } from '@engine/adventure/proof/check';
import { expose } from 'comlink';

const tasks = { loadStory, checkStory };

export type Tasks = typeof tasks;

expose(tasks);

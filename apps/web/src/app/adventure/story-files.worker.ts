import { loadStory } from '@engine/adventure/authoring/load-story';
import { checkStory } from '@engine/adventure/proof/check';
import { decode } from '@engine/lists/reader/decode';
import { expose } from 'comlink';

const tasks = { decode, loadStory, checkStory };

export type Tasks = typeof tasks;

expose(tasks);

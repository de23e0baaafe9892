import { prove, readTrial } from '@engine/adventure/editor/trial';
import { expose } from 'comlink';

const tasks = { readTrial, prove };

export type Tasks = typeof tasks;

expose(tasks);

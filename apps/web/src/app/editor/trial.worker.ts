import { prove, readTrial } from '@engine/adventure/editing/trial';
import { expose } from 'comlink';

const tasks = { readTrial, prove };

export type Tasks = typeof tasks;

expose(tasks);

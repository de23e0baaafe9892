import { parOf } from '@engine/adventure/daily/par';
import { expose } from 'comlink';

const tasks = { parOf };

export type Tasks = typeof tasks;

expose(tasks);

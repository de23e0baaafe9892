import { listText } from '@engine/words/list-text';
import { readText } from '@engine/words/reader/read-list';
import { readListFile } from '@engine/words/reader/read-list-file';
import { expose } from 'comlink';

const tasks = { listText, readText, readListFile };

export type Tasks = typeof tasks;

expose(tasks);

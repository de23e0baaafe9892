import { Injectable } from '@angular/core';
import { MAX_LIST_BYTES } from '@engine/lists/reader/limits';
import type { ReadSheet } from '@engine/lists/reader/read-list-file';
import type { ReadOptions } from '@engine/lists/reader/options';
import type { Reading } from '@engine/lists/reader/parsed-list';
import { fail } from '@engine/result';
import type { Word } from '@engine/words/word';
import { proxy } from 'comlink';
import { WorkerClient } from '../core/workers/worker-client';
import { awaitCode } from '../ui/awaited-code';
import type { Tasks } from './reader.worker';

/** Run here and not in the worker, whose bundle can't load a library on demand. */
const readSheet: ReadSheet = async (workbook, sheet) =>
  (await awaitCode(import('read-excel-file/universal'))).readSheet(workbook, sheet);

/** Reads lists in a worker, since a long one takes seconds. */
@Injectable({ providedIn: 'root' })
export class ListReader {
  private readonly worker = new WorkerClient<Tasks>(
    () => new Worker(new URL('./reader.worker', import.meta.url), { type: 'module' }),
  );

  readText(text: string, options: ReadOptions, signal?: AbortSignal): Promise<Reading> {
    return this.worker.run<Reading>((tasks) => tasks.readText(text, options), signal);
  }

  async readFile(file: File, options: ReadOptions): Promise<Reading> {
    if (file.size > MAX_LIST_BYTES) return fail({ code: 'too-large' });
    const bytes = new Uint8Array(await file.arrayBuffer());
    return this.worker.run<Reading>((tasks) =>
      tasks.readListFile(bytes, proxy(readSheet), options),
    );
  }

  textOf(words: readonly Word[], language: string | null): Promise<string> {
    return this.worker.run((tasks) => tasks.listText(words, language));
  }
}

import { Injectable } from '@angular/core';
import { fail, type Result } from '@engine/result';
import { MAX_LIST_BYTES } from '@engine/lists/reader/limits';
import type { FileReaders } from '@engine/lists/reader/read-list-file';
import type { ReadOptions } from '@engine/lists/reader/options';
import type { ParsedList, Reading } from '@engine/lists/reader/parsed-list';
import type { Word } from '@engine/words/word';
import { proxy } from 'comlink';
import { WorkerClient } from '../core/workers/worker-client';
import type { Tasks } from './reader.worker';
import { faultText } from './refusal-wording';

/** Run here and not in the worker, whose bundle can't load a library on demand. */
const readers: FileReaders = {
  decode: async (bytes, language) => (await import('@engine/words/decode')).decode(bytes, language),
  readSheet: async (workbook, sheet) =>
    (await import('read-excel-file/universal')).readSheet(workbook, sheet),
};

/** Reads lists in a worker, since a long one takes seconds. */
@Injectable({ providedIn: 'root' })
export class ListReader {
  private readonly worker = new WorkerClient<Tasks>(
    () => new Worker(new URL('./reader.worker', import.meta.url), { type: 'module' }),
  );

  async readText(
    text: string,
    options: ReadOptions,
    signal?: AbortSignal,
  ): Promise<Result<ParsedList>> {
    return worded(await this.worker.run<Reading>((tasks) => tasks.readText(text, options), signal));
  }

  async readFile(file: File, options: ReadOptions): Promise<Result<ParsedList>> {
    if (file.size > MAX_LIST_BYTES) return fail(faultText({ code: 'too-large' }));
    const bytes = new Uint8Array(await file.arrayBuffer());
    return worded(
      await this.worker.run<Reading>((tasks) => tasks.readListFile(bytes, proxy(readers), options)),
    );
  }

  textOf(words: readonly Word[], language: string | null): Promise<string> {
    return this.worker.run((tasks) => tasks.listText(words, language));
  }
}

function worded(reading: Reading): Result<ParsedList> {
  return reading.ok ? reading : fail(faultText(reading.error));
}

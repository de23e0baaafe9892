import { Injectable } from '@angular/core';
import type { Trial } from '@engine/adventure/editor/trial';
import type { Fault } from '@engine/adventure/story-file/faults';
import type { OwnStory } from '@engine/adventure/story-file/own-stories';
import type { Report } from '@engine/adventure/proof/report';
import type { ProgressListener } from '@engine/adventure/proof/search';
import type { Story } from '@engine/adventure/world/story';
import type { Result } from '@engine/result';
import { OWN_PREFIX } from '@engine/site';
import { progressUntil } from '../../core/workers/progress';
import { WorkerClient } from '../../core/workers/worker-client';
import { Problem } from '../../ui/problem';
import type { Tasks } from './story-files.worker';

const startWorker = (): Worker =>
  new Worker(new URL('./story-files.worker', import.meta.url), { type: 'module' });

/** Reads and checks authors' files and drafts in workers, which also keeps the YAML library off the page. */
@Injectable({ providedIn: 'root' })
export class StoryFiles {
  private readonly reader = new WorkerClient<Tasks>(startWorker);
  /** A check can take minutes, and no story waits for it. */
  private readonly checker = new WorkerClient<Tasks>(startWorker);
  /** A file is read, checked and played, and need be parsed only once for all three. */
  private latest: { readonly yaml: string; readonly story: Story } | undefined;

  /** The id comes from the file's name, so an edited file replaces its story and keeps its save. */
  async read(fileName: string, yaml: string): Promise<OwnStory> {
    const id = OWN_PREFIX + fileName.replace(/\.[^.]*$/, '').toLowerCase();
    const { title, summary } = await this.compile({ id, yaml });
    return { id, title, summary, yaml };
  }

  /** Rejects with a line for each fault. */
  async compile({ id, yaml }: Pick<OwnStory, 'id' | 'yaml'>): Promise<Story> {
    if (this.latest?.yaml === yaml) return { ...this.latest.story, id };
    const story = await this.reader.run<Result<Story, readonly Fault[]>>((tasks) =>
      tasks.loadStory(yaml, id),
    );
    if (story.ok) {
      this.latest = { yaml, story: story.value };
      return story.value;
    }
    throw new Problem(
      story.error.map(({ line, message }) => `Line ${line}: ${message}`).join('\n'),
    );
  }

  /** A story file's text, for the editor. */
  write(file: object): Promise<string> {
    return this.reader.run((tasks) => tasks.writeYaml(file));
  }

  async check(own: OwnStory, signal: AbortSignal, onProgress: ProgressListener): Promise<Report> {
    const story = await this.compile(own);
    return this.checker.run(
      async (tasks) => tasks.checkStory(story, await progressUntil(signal, onProgress)),
      signal,
    );
  }

  readTrial(yaml: string, signal: AbortSignal): Promise<Result<Trial, readonly Fault[]>> {
    return this.reader.run<Result<Trial, readonly Fault[]>>(
      (tasks) => tasks.readTrial(yaml),
      signal,
    );
  }

  prove(story: Story, signal: AbortSignal, onProgress: ProgressListener): Promise<Report> {
    return this.checker.run(
      async (tasks) => tasks.prove(story, await progressUntil(signal, onProgress)),
      signal,
    );
  }
}

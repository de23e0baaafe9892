import { Injectable } from '@angular/core';
import { type Fault, MAX_STORY_BYTES, TOO_LARGE } from '@engine/adventure/authoring/faults';
import type { OwnStory } from '@engine/adventure/saves/stories';
import type { Report } from '@engine/adventure/proof/check';
import type { Story } from '@engine/adventure/world/story';
import type { Result } from '@engine/result';
import { OWN_PREFIX } from '@engine/site';
import { WorkerClient } from '../../workers/worker-client';
import { Problem } from '../../ui/problem';
import type { Tasks } from './story-files.worker';

/** Reads and checks authors' files in a worker, which also keeps the YAML library off the page. */
@Injectable({ providedIn: 'root' })
export class StoryFiles {
  private readonly worker = new WorkerClient<Tasks>(
    () => new Worker(new URL('./story-files.worker', import.meta.url), { type: 'module' }),
  );

  /** The id comes from the file's name, so an edited file replaces its story and keeps its save. */
  async read(file: File): Promise<OwnStory> {
    if (file.size > MAX_STORY_BYTES) throw new Problem(TOO_LARGE);
    const { decode } = await import('@engine/decode');
    const decoded = decode(new Uint8Array(await file.arrayBuffer()));
    if (!decoded.ok) throw new Problem('This is not a text file. A story is written in YAML.');
    const id = OWN_PREFIX + file.name.replace(/\.[^.]*$/, '').toLowerCase();
    const { title, summary } = await this.compile({ id, yaml: decoded.value.text });
    return { id, title, summary, yaml: decoded.value.text };
  }

  /** Rejects with a line for each fault. */
  async compile({ id, yaml }: Pick<OwnStory, 'id' | 'yaml'>): Promise<Story> {
    const story = await this.worker.run<Result<Story, readonly Fault[]>>((tasks) =>
      tasks.loadStory(yaml, id),
    );
    if (story.ok) return story.value;
    throw new Problem(
      story.error.map(({ line, message }) => `Line ${line}: ${message}`).join('\n'),
    );
  }

  async check(own: OwnStory): Promise<Report> {
    const story = await this.compile(own);
    return this.worker.run((tasks) => tasks.checkStory(story));
  }
}

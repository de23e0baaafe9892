// Stand-ins for the services that run a worker. The browser tests run the real ones.

import { Injectable } from '@angular/core';
import { readText } from '@engine/lists/reader/read-list';
import type { OwnStory } from '@engine/adventure/story-file/own-stories';
import type { Story } from '@engine/adventure/world/story';
import type { Round } from '@engine/guessing/round';
import { deduce } from '@engine/guessing/wordle/deductions/deduce';
import { type Claim, groundsFor } from '@engine/guessing/wordle/deductions/grounds';
import { shownOf } from '@engine/guessing/wordle/shown';

@Injectable({ providedIn: 'root' })
export class Advice {
  readonly bestMove = jest.fn();
  readonly par = jest.fn().mockResolvedValue(undefined);
  readonly deduce = async (round: Round) => deduce(shownOf(round), round.filter);
  readonly groundsFor = async (round: Round, claim: Claim) =>
    groundsFor(shownOf(round), claim, round.filter);
}

@Injectable({ providedIn: 'root' })
export class StoryGuide {
  readonly deadEnd = jest.fn().mockResolvedValue(undefined);
}

@Injectable({ providedIn: 'root' })
export class ParFinder {
  readonly parOf = jest.fn().mockResolvedValue(40);
}

@Injectable({ providedIn: 'root' })
export class StoryFiles {
  async compile({ id, yaml }: OwnStory) {
    const { loadStory } = await import('@engine/adventure/story-file/load-story');
    const story = loadStory(yaml, id);
    if (story.ok) return story.value;
    throw new Error(JSON.stringify(story.error));
  }

  async write(file: object) {
    return (await import('@engine/adventure/story-file/write-yaml')).writeYaml(file);
  }

  async readTrial(yaml: string) {
    return (await import('@engine/adventure/editor/trial')).readTrial(yaml);
  }

  async prove(story: Story) {
    return (await import('@engine/adventure/editor/trial')).prove(story);
  }
}

@Injectable({ providedIn: 'root' })
export class ListReader {
  readonly readText = async (...given: Parameters<typeof readText>) => readText(...given);
  readonly readFile = jest.fn();
}

import { newGame, storyOf } from '@engine/adventure/daily/game';
import { parOf } from '@engine/adventure/daily/par';
import type { Tally } from '@engine/adventure/daily/results';
import type { DailySave } from '@engine/adventure/daily/save';
import type { Story } from '@engine/adventure/world/story';
import { counted } from '@engine/phrases';
import { makeDaily } from '../content/daily';
import { Failure } from '../terminal/failure';
import { readSave } from './adventure-saves';

/** A game that is resumed from a file has the story with which it began. */
export async function openDaily(
  date: string,
  packageFolder: string,
  resumedFile?: string,
): Promise<{ story: Story; daily: DailySave }> {
  const daily =
    resumedFile === undefined
      ? newGame(date, await makeDaily(date, packageFolder))
      : (await readSave(resumedFile)).daily;
  const story = daily && storyOf(daily);
  if (!story) throw new Failure(`${resumedFile} holds no daily adventure that can be played.`);
  return { story, daily };
}

export function describeWin(story: Story, { moves, undos, hints }: Tally): string {
  const helps = `${counted(hints, 'hint')} and ${counted(undos, 'undo')}`;
  return `You took ${counted(moves, 'move')}, with ${helps}. Par is ${parOf(story)}.`;
}

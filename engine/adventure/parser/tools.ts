// Which of the things at hand would work on a target now.

import { the } from '../world/describe';
import { isCarried } from '../world/state';
import type { Thing, Use } from '../world/story';
import { hasEffect } from '../world/effects';
import { openUses } from '../world/use';
import { sentencesIn } from './prose';
import type { Scene } from './scene';

export interface Tool {
  readonly tool: Thing;
  readonly option: Use;
}

const LACK = /\b(?:you (?:would |will )?(?:need|have no)|there must be an?|would take an?)\b/i;

/** A use that names no target is aimed at what it takes away, as a ladder is at what hangs too high. */
export function aimsAtThing({ on, spends }: Use, { id }: Thing): boolean {
  return on === undefined ? (spends?.includes(id) ?? false) : on === id;
}

/** What the player holds or can't lift, each with the first of its uses that would work and fits. */
export function toolsWhere(
  { story, state, atHand }: Scene,
  fits: (option: Use, tool: Thing) => boolean,
): Tool[] {
  return atHand
    .filter((tool) => tool.kind !== 'portable' || isCarried(tool, state))
    .flatMap((tool) => {
      const option = openUses(story, state, tool).find((use) => hasEffect(use) && fits(use, tool));
      return option ? { tool, option } : [];
    });
}

export function toolsFor(target: Thing, scene: Scene): Tool[] {
  return toolsWhere(scene, (option, tool) => tool !== target && aimsAtThing(option, target));
}

export function isLacking(text: string): boolean {
  return LACK.test(text);
}

/** “You need something sharp” gives way to an offer once the player carries such a thing. */
export function withoutDenial(text: string, target: Thing, scene: Scene): string {
  const carried = toolsFor(target, scene).find(({ tool }) => tool.kind === 'portable');
  if (!carried || !isLacking(text)) return text;
  const kept = sentencesIn(text).filter((sentence) => !isLacking(sentence));
  return [...kept, `You could use ${the(carried.tool)}.`].join(' ');
}

// `yes` answers what the last turn asked, and no older question. A story asks with a use that sets
// a flag, and takes the answer with a use that waits for that flag.

import { isAtHand } from '../world/state';
import type { Thing, Use } from '../world/story';
import { hasEffect } from '../world/effects';
import { openUses } from '../world/use';
import { commands, type Intent } from './intent';
import type { Scene } from './scene';
import { spells } from './verbs';

export function assent(scene: Scene): Intent | undefined {
  const { story, state, atHand, before = state } = scene;
  const fresh = state.flags.filter((flag) => !before.flags.includes(flag));
  const isFresh = (flag: string): boolean => fresh.includes(flag);
  const waits = (use: Use): boolean => [...(use.if ?? []), ...(use.count?.of ?? [])].some(isFresh);
  const next = (thing: Thing, topic?: string): Use[] =>
    openUses(story, state, thing, { topic }).slice(0, 1).filter(hasEffect);

  // The same again, as after a warning.
  const confirmed = atHand
    .filter((thing) => isAtHand(thing, before))
    .flatMap((thing) =>
      [undefined, ...(thing.topics ?? []).map(({ name }) => name)].flatMap((topic) => {
        const [made] = openUses(story, before, thing, { topic });
        const isSecondStep = (use: Use): boolean => waits(use) && use.on === made?.on;
        return made?.sets?.some(isFresh) && next(thing, topic).some(isSecondStep)
          ? { thing, topic }
          : [];
      }),
    );

  // A use that the author calls `agree`, if the last turn is what put its question.
  const hasArrived = !scene.before || before.room !== state.room;
  const isAsked = (use: Use): boolean => waits(use) || (hasArrived && !use.if?.length);
  const invited = atHand.flatMap((thing) => {
    const agrees = ({ verbs = [] }: Use): boolean =>
      spells({ meaning: 'agree' }, [...thing.verbs, ...verbs]);
    return next(thing).some((use) => agrees(use) && isAsked(use))
      ? { thing, topic: undefined }
      : [];
  });

  const [only, another] = confirmed.length > 0 ? confirmed : invited;
  if (!only || another) return undefined;
  return commands({ verb: 'use', thing: only.thing.id, topic: only.topic });
}

// A story may claim a verb that the parser would read otherwise, as in `lift dumbbell`, and a player
// may say more of it than the story foresaw, as in `hold umbrella over my head`.

import { hasEffect } from '../world/effects';
import { isCarried } from '../world/state';
import { byId } from '../world/story';
import { openUses, partnersOf } from '../world/use';
import type { Phrase } from './grammar';
import { commands, type Meaning } from './intent';
import { called, significant } from './names';
import type { Scene } from './scene';
import { toolsWhere } from './tools';
import { meaningOf } from './verbs';
import { PREPOSITIONS, SELF, table, type Words } from './words';

/** These say how a thing is used, and name nothing else that it could be meant for. */
const MANNER = table(`head face nose eyes ears neck feet foot hand hands body back shoulders mouth
  air up down upside backwards backward behind above overhead high hard loudly gently about`);

const LAYING = table('drop put_down set_down lay_down');
/** These would fit any use, so they never show which is meant. */
const VAGUE = table('give throw put use take drop');

/** The use that is meant, if the verb is a carried thing's own and that use would work now. */
export function claimedUse({ verb, meaning, rest }: Phrase, scene: Scene): Meaning | undefined {
  const { story, state, atHand } = scene;
  const carried = atHand.filter((thing) => isCarried(thing, state));
  for (let length = rest.length; length > 0; length--) {
    const [thing, another] = called(rest.slice(0, length), carried);
    if (!thing || another) continue;
    const [use] = openUses(story, state, thing);
    if (!use || !hasEffect(use) || use.way) return undefined;
    const tail = rest.slice(length);
    const partners = partnersOf(use).map((id) => byId(story.things, id));
    const isLaid = LAYING.includes(verb) && thing.verbs.some((own) => meaningOf(own) === 'put');
    const isOwn =
      thing.verbs.includes(verb) || (isLaid && !!use.on && !!byId(story.things, use.on).threat);
    const isWorn = meaning === 'put' && thing.verbs.includes('wear');
    // With events, leaving a thing on another may be a move of its own.
    const isBrought = meaning === 'put' && !story.events;
    const isMeant =
      called(named(tail), partners).length > 0
        ? isOwn || isBrought
        : isOnlyManner(tail) && (isOwn || (tail.length > 0 && (meaning === 'use' || isWorn)));
    return isMeant
      ? { intent: commands({ verb: 'use', thing: thing.id }), about: [thing] }
      : undefined;
  }
  return undefined;
}

/**
 * `play a waltz on the bugle`: the verb and a name fit one use that would work now, and the words
 * that weren't understood name nothing in the story.
 */
export function embroideredUse({ verb, meaning, rest }: Phrase, scene: Scene): Meaning | undefined {
  if (VAGUE.includes(meaning)) return undefined;
  const nouns = rest.filter((word) => scene.lexicon.nouns.has(word) && !MANNER.includes(word));
  const [only, another] = toolsWhere(scene, (use, tool) => {
    // What it makes may be named before it exists, as in `wind floss on the stick`.
    const ids = [tool.id, ...partnersOf(use), ...(use.gives ?? [])];
    const things = ids.map((id) => byId(scene.story.things, id));
    const own = significant(nouns).map((word) => called([word], things).length > 0);
    const isAimed = own.length > 0 || rest.some((word) => SELF.has(word) || word === 'my');
    return [...tool.verbs, ...(use.verbs ?? [])].includes(verb) && isAimed && own.every(Boolean);
  });
  if (!only || another) return undefined;
  return { intent: commands({ verb: 'use', thing: only.tool.id }), about: [only.tool] };
}

function named(words: Words): Words {
  return significant(words).filter((word) => !PREPOSITIONS.has(word) && !/^a?round$/.test(word));
}

function isOnlyManner(tail: Words): boolean {
  return tail[0] === 'as' || named(tail).every((word) => SELF.has(word) || MANNER.includes(word));
}

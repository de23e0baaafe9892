// Taking and dropping. With a tool or a target, they are a way to use something.

import { the } from '../world/describe';
import { isCarried } from '../world/state';
import type { Thing } from '../world/story';
import { attempt } from './attempt';
import type { Phrase } from './grammar';
import { commands, type Meaning, reply, sight } from './intent';
import { called, significant } from './names';
import { thingNamed, thingsNamed } from './nouns';
import type { Scene } from './scene';
import { takeWithTool } from './using';
import { INSIDE, INSTRUMENTAL, SELF, table, type Words } from './words';

const INCIDENTAL = table('ground floor pocket pockets bag backpack hand hands bare you');

export function take(phrase: Phrase, scene: Scene): Meaning {
  const { preposition = '', second } = phrase;
  if (INSTRUMENTAL.has(preposition) && !isIncidental(second)) return attempt(phrase, scene);
  if (!isIncidental(second) && !['from', 'off', 'out'].includes(preposition)) {
    const place = thingNamed(second, phrase, scene);
    if (!place.ok && place.error.kind === 'puzzled') return { intent: place.error };
  }
  const suits = (thing: Thing): boolean =>
    thing.kind === 'portable' && !isCarried(thing, scene.state);
  const things = thingsNamed(phrase.object, phrase, scene, suits);
  if (!things.ok) return { intent: things.error };
  const [thing, another] = things.value;
  if (!thing || another || scene.state.ending !== null) return each('take', things.value);
  // `take out the key and open the box` goes on to the box.
  const intent = isCarried(thing, scene.state)
    ? sight(`You already have ${the(thing)}.`)
    : takeWithTool(thing, phrase, scene);
  return intent ? { intent, about: [thing] } : each('take', [thing]);
}

export function drop(phrase: Phrase, scene: Scene): Meaning {
  const tried = isAimed(phrase, scene) ? attempt({ ...phrase, meaning: 'put' }, scene) : undefined;
  const [container] = INSIDE.has(phrase.preposition ?? '')
    ? called(phrase.second, scene.atHand).filter((one) => one.container)
    : [];
  // A use between the two comes first, as when a coin goes in a slot.
  if (tried && (!container || tried.intent.kind === 'commands')) return tried;
  const things = thingsNamed(phrase.object, phrase, scene, (one) => isCarried(one, scene.state));
  return things.ok ? each('drop', things.value, container) : { intent: things.error };
}

function each(verb: 'take' | 'drop', things: readonly Thing[], into?: Thing): Meaning {
  if (things.length === 0) return { intent: reply(`There is nothing to ${verb}.`) };
  return {
    intent: commands(
      ...things.map(({ id }) => ({ verb, thing: id, ...(into && { into: into.id }) })),
    ),
    about: things,
  };
}

/** To leave a thing on the sand or by the box is only to drop it. */
function isAimed(phrase: Phrase, scene: Scene): boolean {
  const { meaning, preposition = '', second } = phrase;
  if (second.length === 0) return meaning === 'put';
  if (isIncidental(second) || ['near', 'by'].includes(preposition)) return false;
  const place = thingNamed(second, phrase, scene);
  if (meaning === 'put' || !place.ok || INSIDE.has(preposition)) return true;
  const isUsedOn = scene.atHand.some(({ uses }) => uses.some(({ on }) => on === place.value.id));
  return place.value.kind !== 'scenery' || isUsedOn;
}

/** `off the ground`, `in my pocket`, `with me`. */
function isIncidental(words: Words): boolean {
  return significant(words).every((word) => INCIDENTAL.includes(word) || SELF.has(word));
}

// Taking and dropping. With a tool or a target, they are a way to use something.

import { listed } from '../../phrases';
import { the } from '../world/describe';
import { isCarried } from '../world/state';
import { openUses, partnersOf } from '../world/use';
import { byId, type Thing } from '../world/story';
import { attempt } from './attempt';
import type { Phrase } from './grammar';
import { already, commands, type Meaning, puzzled, reply } from './intent';
import { called, narrowed, significant } from './names';
import { thingNamed, thingsNamed } from './nouns';
import type { Scene } from './scene';
import { takeWithTool } from './using';
import { spells } from './verbs';
import { INSIDE, INSTRUMENTAL, SELF, table, type Words } from './words';

const INCIDENTAL = table('ground floor pocket pockets bag backpack hand hands bare you');
const ATOP = table('on onto upon over across from');

export function take(phrase: Phrase, scene: Scene): Meaning {
  const { preposition = '', second } = phrase;
  if (INSTRUMENTAL.has(preposition) && !isIncidental(second)) return attempt(phrase, scene);
  if (!isIncidental(second) && !['from', 'off', 'out'].includes(preposition)) {
    const place = thingNamed(second, phrase, scene);
    if (!place.ok && place.error.kind === 'puzzled') return { intent: place.error };
  }
  const surface = called(second, scene.atHand).find((one) => one.surface);
  const suits = (thing: Thing): boolean =>
    thing.kind === 'portable' &&
    !isCarried(thing, scene.state) &&
    (!surface || scene.state.inside?.[thing.id] === surface.id);
  const things = thingsNamed(phrase.object, phrase, scene, suits);
  if (!things.ok) return { intent: things.error };
  const [thing, another] = things.value;
  if (!thing || another || scene.state.ending !== null) return each('take', things.value);
  // `take out the key and open the box` goes on to the box.
  const intent = isCarried(thing, scene.state)
    ? already(`You already have ${the(thing)}.`)
    : takeWithTool(thing, phrase, scene);
  return intent ? { intent, about: [thing] } : each('take', [thing]);
}

export function drop(phrase: Phrase, scene: Scene): Meaning {
  const tried = isAimed(phrase, scene) ? attempt({ ...phrase, meaning: 'put' }, scene) : undefined;
  const holder = holderIn(phrase, scene);
  if (tried && (!holder || comesFirst(tried, holder, phrase, scene))) return tried;
  const things = thingsNamed(phrase.object, phrase, scene, (one) => isCarried(one, scene.state));
  return things.ok ? each('drop', things.value, holder) : { intent: things.error };
}

/** `hang up the cloak` needs no word of the hook, where there is only one. */
export function hang(typed: Phrase, scene: Scene): Meaning {
  const phrase = { ...typed, object: typed.object.filter((word) => word !== 'up') };
  const surfaces = scene.atHand.filter(({ surface }) => surface);
  const [surface, another] = narrowed(surfaces, ({ id }) => scene.chosen.includes(id));
  const tried = attempt(phrase, scene);
  const isOwn = tried.about?.some(({ verbs, uses }) =>
    spells(phrase, [...verbs, ...uses.flatMap((use) => use.verbs ?? [])]),
  );
  if (!surface || (isOwn && tried.intent.kind === 'commands')) return tried;
  if (phrase.second.length > 0) return drop({ ...phrase, meaning: 'put' }, scene);
  if (!tried.about) return tried;
  if (another) {
    const question = { words: phrase.words, choices: surfaces.map(({ id }) => id) };
    return { intent: puzzled(`On what, ${listed(surfaces.map(the), 'or')}?`, question) };
  }
  return each('drop', tried.about, surface);
}

function holderIn(phrase: Phrase, scene: Scene): Thing | undefined {
  const { preposition = '', second } = phrase;
  const fits = ({ container, surface }: Thing): boolean =>
    INSIDE.has(preposition) ? !!(container ?? surface) : !!surface && ATOP.includes(preposition);
  const named = called(second, scene.atHand).filter(fits);
  if (named.length > 0) return narrowed(named, ({ id }) => scene.chosen.includes(id))[0];
  const meant = second.join() === 'it' ? thingNamed(second, phrase, scene) : undefined;
  return meant?.ok && meant.value.surface && fits(meant.value) ? meant.value : undefined;
}

/** A use between the two comes before leaving one there, as when a coin goes in a slot. */
function comesFirst({ intent }: Meaning, holder: Thing, { verb }: Phrase, scene: Scene): boolean {
  const { story, state } = scene;
  const [command] = intent.kind === 'commands' ? intent.commands : [];
  if (command?.verb !== 'use') return false;
  // The plainest verbs are kept for the drop itself, which would otherwise have no spelling.
  if (story.events?.some(({ on }) => on === holder.id) && /^d(?:rop)?$/.test(verb)) return false;
  if (!holder.surface) return true;
  const [use] = openUses(story, state, byId(story.things, command.thing));
  const isBetween = command.thing === holder.id || (!!use && partnersOf(use).includes(holder.id));
  return isBetween && verb !== 'd';
}

function each(verb: 'take' | 'drop', things: readonly Thing[], into?: Thing): Meaning {
  if (things.length === 0) return { intent: reply(`There is nothing that you can ${verb}.`) };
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

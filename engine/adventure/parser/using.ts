// `unlock box`, `turn key`, `put key in box` and `open it with the key` all spell `u key`.

import { listed } from '../../phrases';
import { replyTo, the } from '../world/describe';
import { byId, type Thing, type Use } from '../world/story';
import { hasEffect } from '../world/effects';
import { openUses, partnersOf } from '../world/use';
import type { Phrase } from './grammar';
import { commands, type Intent, puzzled, reply } from './intent';
import { asCalled, called, narrowed, significant } from './names';
import { narratedActions } from './prose';
import { refuse, refusePair } from './refusing';
import type { Scene } from './scene';
import { aimsAtThing, isLacking, type Tool, toolsFor, toolsWhere, withoutDenial } from './tools';
import { isSingledOut } from './tries';
import { meaningOf, spells } from './verbs';
import { INSIDE, wordsOf } from './words';

/** Verbs that only bring one thing to another, and so fit any use of the two. */
const JOINING = ['use', 'put', 'touch', 'push', 'tie', 'wave'];

/** A story may claim any verb for a thing, as in `read scroll`, or for a use on it, as in `cross ditch`. */
export function isOwnVerb({ verb, object }: Phrase, scene: Scene): boolean {
  return called(object, scene.atHand).some(
    (thing) =>
      thing.verbs.includes(verb) ||
      toolsFor(thing, scene).some(({ option }) => option.verbs?.includes(verb)),
  );
}

export function useOne(thing: Thing, phrase: Phrase, scene: Scene): Intent {
  const [own] = openUses(scene.story, scene.state, thing);
  // It takes two things to join, so `join the queue` is no way to say `use`.
  const isGeneral = phrase.meaning === 'use' && phrase.verb !== 'join';
  if (isGeneral && isSingledOut('use', thing, scene)) return use(thing);
  const isOpening = !!thing.container && !own?.on && spells(phrase, own?.verbs);
  if (spells(phrase, thing.verbs) || (isGeneral && own) || isOpening) {
    return own && !hasEffect(own) ? wrongTry(own, scene, use(thing)) : use(thing);
  }
  if (
    own &&
    hasEffect(own) &&
    !own.way &&
    (phrase.meaning === 'put' || echoes(own, phrase, thing))
  ) {
    return use(thing);
  }
  const tools = toolsFor(thing, scene).filter(({ tool, option }) =>
    isGeneral
      ? tool.kind === 'portable'
      : (option.on === thing.id &&
          (spells(phrase, option.verbs) || isDoneWith(tool, option, phrase))) ||
        echoes(option, phrase, thing),
  );
  return useOneOf(tools, phrase, scene) ?? (isGeneral ? use(thing) : refuse(thing, phrase, scene));
}

/** `scratch Atlas`, where scratching is the trident's verb and the use's text tells of it. */
function isDoneWith({ verbs }: Thing, { text }: Use, { verb }: Phrase): boolean {
  return verbs.includes(verb) && wordsOf(text).includes(verb);
}

function useOneOf(
  tools: readonly Tool[],
  { words }: Phrase,
  { chosen }: Scene,
): Intent | undefined {
  // Two things that need each other are one choice.
  const things = tools
    .filter(
      ({ option }, at) => !tools.slice(0, at).some(({ tool }) => option.with?.includes(tool.id)),
    )
    .map(({ tool }) => tool);
  const [thing, another] = narrowed(things, ({ id }) => chosen.includes(id));
  if (!another) return thing && use(thing);
  const choices = things.map(({ id }) => id);
  return puzzled(`With what, ${listed(things.map(the), 'or')}?`, { words, choices, chosen });
}

/** `take coal` with the shell in hand, or `take mirror` with the ladder that it asks for. */
export function takeWithTool(thing: Thing, phrase: Phrase, scene: Scene): Intent | undefined {
  if (thing.kind === 'portable' || isSingledOut('take', thing, scene)) return undefined;
  const authored = replyTo(['take'], thing, scene.state) ?? '';
  const tools = toolsFor(thing, scene).filter(
    ({ option }) => spells(phrase, option.verbs) || (option.gives && isLacking(authored)),
  );
  const part = asCalled(thing, phrase.object);
  const amended =
    part === thing || authored
      ? withoutDenial(authored, thing, scene)
      : `You think better of it, and leave ${the(part)} alone.`;
  return useOneOf(tools, phrase, scene) ?? (amended === authored ? undefined : reply(amended));
}

/** A verb by itself, such as `promise`, acts only if just one thing can answer to it now. */
export function useImplied(phrase: Phrase, scene: Scene): Intent | undefined {
  const [only, another] = toolsWhere(scene, (option, tool) =>
    spells(phrase, [...tool.verbs, ...(option.verbs ?? [])]),
  );
  return only && !another ? use(only.tool) : undefined;
}

/** `make a boat` is the use that brings one. */
export function useToMake({ object }: Phrase, scene: Scene): Intent {
  const [maker] = toolsWhere(scene, ({ gives = [], reveals = [] }) => {
    const made = [...gives, ...reveals].map((id) => byId(scene.story.things, id));
    return called(object, made).length > 0;
  });
  return maker ? use(maker.tool) : reply('You can’t make that out of what is here.');
}

/** `strike out the B` is done to the broom, if that is how a use on the broom tells it. */
export function narratedTarget(phrase: Phrase, { atHand }: Scene): Thing | undefined {
  const [name, more] = significant(phrase.object);
  const uses = atHand
    .flatMap((tool) => tool.uses)
    .filter(
      (option) =>
        spells(phrase, option.verbs) &&
        narratedActions(option).some(
          ({ verb, object }) =>
            object[0] === name && spells({ meaning: meaningOf(verb) }, option.verbs),
        ),
    );
  const [target, another] = atHand.filter(({ id }) => uses.some(({ on }) => on === id));
  return more || another ? undefined : target;
}

/** Whether the room itself will do for a target, as in `lean the ladder against the wall`. */
export function worksAlone(thing: Thing, phrase: Phrase, { story, state }: Scene): boolean {
  const [own] = openUses(story, state, thing);
  const isUnaimed = own !== undefined && partnersOf(own).length === 0;
  return spells(phrase, thing.verbs) || isUnaimed || significant(phrase.second).join() === 'air';
}

/** `object` is the thing named first. Either of the two may turn out to be the tool. */
export function useTwo(object: Thing, second: Thing, phrase: Phrase, scene: Scene): Intent {
  const isPutIn =
    INSIDE.has(phrase.preposition ?? '') && ['throw', 'give', 'fill'].includes(phrase.meaning);
  const isGeneral = isPutIn || JOINING.includes(phrase.meaning);
  const pairs = [
    [object, second],
    [second, object],
  ] as const;
  const options = pairs.flatMap(([tool, target]) =>
    openUses(scene.story, scene.state, tool)
      .filter((option) => aimsAt(option, target, tool === object))
      .map((option) => ({ tool, option })),
  );
  const working = options.find(
    ({ tool, option }) =>
      hasEffect(option) &&
      (isGeneral ||
        spells(phrase, [...tool.verbs, ...(option.verbs ?? [])]) ||
        echoes(option, phrase, object)),
  );
  if (working) return use(working.tool);
  const wrong = options.find(({ option }) => !hasEffect(option) && (option.on ?? option.in));
  // Such a reply asks for a use's other things, whatever the verb. With those at hand it would be false.
  const isComplete = options.some(
    ({ tool, option }) => tool === wrong?.tool && hasEffect(option) && option.with,
  );
  if (wrong && isComplete) return use(wrong.tool);
  if (wrong) return wrongTry(wrong.option, scene, reply(wrong.option.text));
  return refusePair(object, second, phrase, scene);
}

/** A use that names no target takes any that can't be carried, as in `wave lamp at door`. */
function aimsAt(option: Use, target: Thing, isNamedFirst: boolean): boolean {
  const partners = partnersOf(option);
  if (partners.length > 0) return partners.includes(target.id);
  const isLoose = isNamedFirst && !option.way && target.kind !== 'portable';
  return aimsAtThing(option, target) || isLoose;
}

/** The player types what the use's own text says that they do. */
function echoes(option: Use, { verb }: Phrase, thing: Thing): boolean {
  return narratedActions(option).some(
    (action) =>
      action.verb === verb && action.object.some((word) => called([word], [thing]).length > 0),
  );
}

function wrongTry({ on, text }: Use, scene: Scene, asWritten: Intent): Intent {
  const amended = on ? withoutDenial(text, byId(scene.story.things, on), scene) : text;
  return amended === text ? asWritten : reply(amended);
}

function use({ id }: Thing): Intent {
  return commands({ verb: 'use', thing: id });
}

// `unlock box`, `turn key`, `put key in box` and `open it with the key` all spell `u key`.

import { describeThing, replyTo, the } from '../world/describe';
import { isCarried } from '../world/state';
import type { Thing, Use } from '../world/story';
import { changesSomething, hasEffect, openUses, partnersOf } from '../world/use';
import type { Phrase } from './grammar';
import { commands, type Intent, puzzled, reply } from './intent';
import type { Scene } from './scene';
import { meaningOf } from './verbs';

const DONE = 'That is done already.';

export function useOne(thing: Thing, phrase: Phrase, scene: Scene): Intent {
  if (phrase.meaning === 'use' || spells(phrase, thing.verbs)) return use(thing);
  const tools = scene.atHand.filter(
    (tool) =>
      (tool.kind !== 'portable' || isCarried(tool, scene.state)) &&
      openUses(scene.story, scene.state, tool).some(
        (option) => hasEffect(option) && option.on === thing.id && spells(phrase, option.verbs),
      ),
  );
  const [tool, another] = tools;
  if (another) return puzzled('With what?', { words: [...phrase.words, 'with'] });
  return tool ? use(tool) : refuse(thing, phrase, scene);
}

/** A verb by itself, such as `promise`, acts only if just one thing can answer to it now. */
export function useImplied(phrase: Phrase, { story, state, atHand }: Scene): Intent | undefined {
  const [tool, another] = atHand.filter(
    (thing) =>
      (thing.kind !== 'portable' || isCarried(thing, state)) &&
      openUses(story, state, thing).some(
        (option) => hasEffect(option) && spells(phrase, [...thing.verbs, ...(option.verbs ?? [])]),
      ),
  );
  return tool && !another ? use(tool) : undefined;
}

/** `object` is the thing named first. Either of the two may turn out to be the tool. */
export function useTwo(object: Thing, second: Thing, phrase: Phrase, scene: Scene): Intent {
  const isGeneral = phrase.meaning === 'use' || phrase.meaning === 'put';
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
      hasEffect(option) && (isGeneral || spells(phrase, [...tool.verbs, ...(option.verbs ?? [])])),
  );
  if (working) return use(working.tool);
  const wrong = options.find(({ option }) => !hasEffect(option) && (option.on ?? option.in));
  if (wrong) return reply(wrong.option.text);
  if (!isGeneral) return refuse(object, phrase, scene, second);
  if (isDone(usesBetween(object, second), scene)) return reply(DONE);
  return reply(`You find no way to use ${the(object)} on ${the(second)}.`);
}

/** A use that names no target takes any that can't be carried, as in `wave lamp at door`. */
function aimsAt(option: Use, target: Thing, isNamedFirst: boolean): boolean {
  const partners = partnersOf(option);
  if (partners.length > 0) return partners.includes(target.id);
  return isNamedFirst && target.kind !== 'portable';
}

function spells({ meaning }: Phrase, verbs: readonly string[] = []): boolean {
  return verbs.some((verb) => meaningOf(verb) === meaning);
}

function use({ id }: Thing): Intent {
  return commands({ verb: 'use', thing: id });
}

function usesBetween(one: Thing, other: Thing): Use[] {
  return [
    ...one.uses.filter((option) => partnersOf(option).includes(other.id)),
    ...other.uses.filter((option) => partnersOf(option).includes(one.id)),
  ];
}

/** The uses that the verb spells: those between the two things, or else any on the first. */
function usesMeant(thing: Thing, phrase: Phrase, { story }: Scene, other?: Thing): Use[] {
  const isSpelled = (option: Use): boolean => spells(phrase, option.verbs);
  const between = other ? usesBetween(thing, other).filter(isSpelled) : [];
  if (between.length > 0) return between;
  return story.things
    .flatMap(({ uses }) => uses)
    .filter((option) => option.on === thing.id && isSpelled(option));
}

function isDone(options: readonly Use[], { state }: Scene): boolean {
  const effective = options.filter(hasEffect);
  return effective.length > 0 && !effective.some((option) => changesSomething(option, state));
}

function refuse(thing: Thing, phrase: Phrase, scene: Scene, other?: Thing): Intent {
  const { verb, meaning } = phrase;
  const { state } = scene;
  const authored = [thing, other]
    .map((one) => one && replyTo([verb, meaning], one, state))
    .find(Boolean);
  if (authored) return reply(authored);
  if (isDone(usesMeant(thing, phrase, scene, other), scene)) return reply(DONE);
  if (['listen', 'smell'].includes(meaning) || (meaning === 'climb' && thing.kind === 'scenery'))
    return reply(describeThing(scene.story, thing, state));
  const orUse = thing.kind === 'portable' ? `, or try “use ${thing.name}”` : '';
  const offer = `You could examine ${the(thing)}${orUse}.`;
  return reply(`Trying to ${verb} gets you nowhere. ${offer}`);
}

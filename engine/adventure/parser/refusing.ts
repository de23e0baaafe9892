// The reply to a try that spells no use.

import { describeContents, describeThing, replyTo, the } from '../world/describe';
import { isCarried, isOpen } from '../world/state';
import type { Thing, Use } from '../world/story';
import { changesSomething, hasEffect } from '../world/effects';
import { openUses, partnersOf } from '../world/use';
import type { Phrase } from './grammar';
import { declinedReply, idleReply } from './idle';
import { type Intent, puzzled, reply } from './intent';
import { asCalled } from './names';
import type { Scene } from './scene';
import { withoutDenial } from './tools';
import { spells } from './verbs';

const DONE = 'That is done already.';

export function refuse(thing: Thing, phrase: Phrase, scene: Scene, other?: Thing): Intent {
  const { verb, meaning } = phrase;
  const { state } = scene;
  for (const one of other ? [thing, other] : [thing]) {
    const authored = replyTo([verb, meaning], one, state);
    if (authored) return reply(withoutDenial(authored, one, scene));
  }
  const meant = [
    ...usesMeant(thing, phrase, scene, other),
    ...usesThatLeft(thing, phrase, scene, other),
  ];
  if (isDone(meant, scene)) return reply(DONE);
  const tooSoon = other ? undefined : earlyTry(thing, phrase, scene);
  if (tooSoon) return reply(tooSoon.text);
  if (meaning === 'put') return puzzled(`Put ${the(thing)} where?`, { words: phrase.words });
  if (meaning === 'open' && isOpen(thing, state))
    return reply(describeContents(scene.story, thing, state));
  if (meaning === 'give' && other) return reply(declinedReply(thing, other));
  const isScenery = thing.kind === 'scenery' && !thing.is;
  if (isScenery && ['listen', 'smell', 'climb'].includes(meaning))
    return reply(describeThing(scene.story, thing, state));
  return reply(idleReply(asCalled(thing, phrase.object), phrase, scene));
}

export function refusePair(object: Thing, second: Thing, phrase: Phrase, scene: Scene): Intent {
  const { meaning, preposition = 'with' } = phrase;
  if (meaning !== 'use' && meaning !== 'put') return refuse(object, phrase, scene, second);
  const meant = [...usesBetween(object, second), ...usesThatLeft(object, phrase, scene, second)];
  if (isDone(meant, scene)) return reply(DONE);
  const [one, other] = [asCalled(object, phrase.object), asCalled(second, phrase.second)].map(the);
  if (meaning === 'use' || !isCarried(object, scene.state)) {
    return reply(`You find no way to use ${one} on ${other}.`);
  }
  const place = `${preposition.replace(/(?<=in|on)to/, '')} ${other}`;
  return reply(`Putting ${one} ${place} would do nothing. You could “drop ${object.name}”.`);
}

/** The verb is right and the tool is in hand, so the story's reply says what is still missing. */
function earlyTry(thing: Thing, phrase: Phrase, { story, state, atHand }: Scene): Use | undefined {
  return atHand
    .filter((tool) => tool.uses.some(({ on, verbs }) => on === thing.id && spells(phrase, verbs)))
    .flatMap((tool) => openUses(story, state, tool))
    .find((option) => option.on === thing.id && !hasEffect(option));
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

/** A use may replace its things by their later selves, to which the player then does the same again. */
function usesThatLeft(thing: Thing, phrase: Phrase, { story }: Scene, other?: Thing): Use[] {
  const named = other ? [thing, other] : [thing];
  const isGeneral = !!other && ['use', 'put'].includes(phrase.meaning);
  return story.things.flatMap((tool) =>
    tool.uses.filter(
      ({ on, reveals = [], verbs = [] }) =>
        named.some(({ id, kind }) => kind !== 'portable' && reveals.includes(id)) &&
        named.every(({ id }) => [tool.id, on, ...reveals].includes(id)) &&
        (isGeneral || spells(phrase, [...tool.verbs, ...verbs])),
    ),
  );
}

function isDone(options: readonly Use[], { story, state }: Scene): boolean {
  const effective = options.filter(hasEffect);
  return (
    effective.length > 0 && !effective.some((option) => changesSomething(story, option, state))
  );
}

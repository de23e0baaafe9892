// Finds the things for `use`, and for every verb that a story can give a meaning.

import { canWait } from '../world/commands';
import { replyTo } from '../world/describe';
import { byId, type Thing } from '../world/story';
import { partnersOf } from '../world/use';
import { assent } from './assent';
import type { Phrase } from './grammar';
import { commands, type Intent, type Meaning, puzzled, reply, sight } from './intent';
import { describeExit, exitNamed } from './looking';
import { mentionOf } from './mentions';
import { called, significant } from './names';
import { askForThing, thingNamed } from './nouns';
import type { Scene } from './scene';
import { toolsWhere } from './tools';
import { narratedTarget, useImplied, useOne, useToMake, useTwo, worksAlone } from './using';
import { meaningOf, OTHER_VERBS, VERBS } from './verbs';
import { FABRIC, splitAt, type Words } from './words';

export function attempt(phrase: Phrase, scene: Scene): Meaning {
  if (phrase.object.length === 0) return attemptAlone(phrase, scene);
  const pair = asPair(phrase, scene);
  if (pair) return attempt(pair, scene);
  const found = thingNamed(phrase.object, phrase, scene);
  if (found.ok) return { intent: attemptOn(found.value, phrase, scene), about: [found.value] };
  const narrated = narratedTarget(phrase, scene);
  if (narrated) return { intent: attemptOn(narrated, phrase, scene), about: [narrated] };
  if (['talk', 'shout'].includes(meaningOf(phrase.verb))) {
    return attempt({ ...phrase, object: phrase.second, second: [] }, scene);
  }
  if (phrase.meaning === 'make') return { intent: useToMake(phrase, scene) };
  const exit = phrase.meaning === 'open' && exitNamed(phrase.object, scene);
  return { intent: exit ? sight(describeExit(exit, scene)) : found.error };
}

function attemptAlone(phrase: Phrase, scene: Scene): Meaning {
  const { story, state, atHand } = scene;
  const own = [byId(story.rooms, state.room), { replies: story.replies ?? [] }].map((one) =>
    replyTo([phrase.verb, phrase.meaning], one, state),
  );
  const authored = own.find((text) => text && !/\{thing\}/i.test(text));
  if (!authored && phrase.meaning === 'wait' && canWait(story))
    return { intent: commands({ verb: 'wait' }) };
  const alone = authored ?? OTHER_VERBS.find((verb) => verb.meaning === phrase.meaning)?.alone;
  const agreed = phrase.meaning === 'agree' && assent(scene);
  if (agreed) return { intent: agreed };
  const [thing] = atHand.filter((one) => one.threat && replyTo([phrase.meaning], one, state));
  if (thing) return { intent: useOne(thing, phrase, scene), about: [thing] };
  // The everyday verbs could be about anything, so they ask for a thing instead.
  const isClaimed =
    !!alone &&
    phrase.meaning !== 'agree' &&
    toolsWhere(scene, ({ verbs }) => !!verbs?.includes(phrase.verb)).length > 0;
  const implied = VERBS.has(phrase.verb) && !isClaimed ? undefined : useImplied(phrase, scene);
  return { intent: implied ?? (alone ? reply(alone) : askForThing(phrase)) };
}

/** `combine oat and B` and `feed the gull the fish` name two things, as `use B on oat` does. */
function asPair(phrase: Phrase, { atHand }: Scene): Phrase | undefined {
  const { object, second } = phrase;
  if (called(object, atHand).length > 0) return undefined;
  const and = object.indexOf('and');
  if (and > 0) {
    const others = [...object.slice(and + 1), ...(second.length > 0 ? ['and', ...second] : [])];
    return { ...phrase, object: object.slice(0, and), second: others };
  }
  if (second.length > 0 || !['give', 'throw', 'put', 'use'].includes(phrase.meaning))
    return undefined;
  for (let at = 1; at < object.length; at++) {
    const [one, other] = [object.slice(0, at), object.slice(at)];
    const isNamed = called(one, atHand).length > 0 || /^(?:him|her|it|them)$/.test(one.join());
    if (!isNamed || called(other, atHand).length === 0) continue;
    const isDative = phrase.meaning === 'give' || phrase.meaning === 'throw';
    if (isDative) return { ...phrase, object: other, preposition: 'to', second: one };
    return { ...phrase, object: one, second: other };
  }
  return undefined;
}

function attemptOn(object: Thing, phrase: Phrase, scene: Scene): Intent {
  const isLesson = phrase.meaning === 'teach' && called(phrase.second, scene.atHand).length === 0;
  if (phrase.second.length === 0 || phrase.preposition === 'about' || isLesson) {
    return useOne(object, phrase, scene);
  }
  const [first = [], ...others] = splitAt(phrase.second, (word) => word === 'and');
  const named = thingNamed(first, phrase, scene);
  // A part stands for its whole, as in `put the L on the adder's nose`.
  const second = named.ok ? named.value : mentionOf(first, scene)?.owner;
  if (second && others.length > 0 && !areJoined([object, second], others, scene)) {
    return puzzled(`Name one thing at a time to ${phrase.verb}.`);
  }
  const isAside = phrase.isPurpose && (!second || second.kind === 'scenery');
  const isAgainstRoom = !second && significant(first).every((word) => FABRIC.has(word));
  if (isAside || second === object || (isAgainstRoom && worksAlone(object, phrase, scene))) {
    return useOne(object, phrase, scene);
  }
  if (named.ok) return useTwo(object, named.value, phrase, scene);
  return second ? useTwo(object, second, phrase, scene) : named.error;
}

/** Whether one use takes all these things, as in `use the glue on the crow and the soap`. */
function areJoined(things: readonly Thing[], others: readonly Words[], { atHand }: Scene): boolean {
  const ids = [...things, ...others.map((name) => called(name, atHand)[0])].map((one) => one?.id);
  return atHand.some((tool) =>
    tool.uses.some((use) =>
      ids.every((id) => [tool.id, ...partnersOf(use)].some((one) => one === id)),
    ),
  );
}

// Looking at a thing, an exit or the room. None of it takes a turn.

import { describeCarried, describeThing, replyTo, the } from '../world/describe';
import { describeLock, shutLockHere } from '../world/locks';
import { guardOf, holds } from '../world/state';
import { DIRECTION_NAMES } from '../world/story';
import type { Phrase } from './grammar';
import { type Intent, type Meaning, sight } from './intent';
import { exitsTo } from './moving';
import { called, significant } from './names';
import { askForThing, thingsNamed } from './nouns';
import { isHeading } from './prose';
import type { Scene } from './scene';
import { exitsOf, type NamedExit, exitsTold } from './exits';
import { COMPASS, FABRIC, OFF_COMPASS, PRONOUNS, SELF, SURROUNDINGS, type Words } from './words';

export function examine(phrase: Phrase, scene: Scene): Meaning {
  const words = phrase.object.filter((word) => word !== 'around');
  if (words.length === 0 && ['x', 'examine', 'inspect', 'read'].includes(phrase.verb)) {
    return { intent: askForThing(phrase) };
  }
  const place = called(words, scene.atHand).length === 0 && lookAtPlace(words, scene);
  if (place) return { intent: place };
  const find = (name: Words): ReturnType<typeof thingsNamed> =>
    thingsNamed(name, phrase, scene, ({ kind }) => kind !== 'scenery');
  // `the writing on the slate` is the slate.
  const first = find(words);
  const isOnIt = !first.ok && phrase.second.length > 0 && phrase.preposition !== 'with';
  const things = isOnIt && find(phrase.second).ok ? find(phrase.second) : first;
  if (!things.ok) return { intent: things.error };
  const texts = things.value.map(
    (thing) =>
      replyTo([phrase.verb], thing, scene.state) ?? describeThing(scene.story, thing, scene.state),
  );
  return { intent: sight(texts.join('\n') || 'Nothing stands out.'), about: things.value };
}

function lookAtPlace(words: Words, scene: Scene): Intent | undefined {
  const { story, state } = scene;
  const given = significant(words).filter((word) => !OFF_COMPASS.has(word));
  const [first = '', second] = given;
  const room = story.rooms.filter(({ id }) => id === state.room);
  const isAllRound = second === undefined && (SURROUNDINGS.has(first) || FABRIC.has(first));
  const isNothing = given.length === 0 && !words.some((word) => /^th(?:at|is|ese|ose)$/.test(word));
  if (isNothing || isAllRound || called(given, room).length > 0)
    return { kind: 'look', at: 'look' };
  if (second === undefined && SELF.has(first)) {
    return sight(`You look much as usual. ${describeCarried(story, state)}`);
  }
  // `the S` is a letter.
  const direction = second === undefined && COMPASS.get(first);
  if (direction && (isHeading(first) || words.length === 1)) {
    const exit = exitsOf(scene).find((one) => one.direction === direction)?.exit;
    const text = `${exit?.to ? 'A' : 'No'} way leads ${DIRECTION_NAMES[direction]}.`;
    return sight((!exit?.to && exit?.refusal) || text);
  }
  const named = given.every((word) => PRONOUNS.has(word)) ? undefined : exitNamed(given, scene);
  return named && sight(describeExit(named, scene));
}

/** The one exit that the words name, or that the room's description calls so. */
export function exitNamed(words: Words, scene: Scene): NamedExit | undefined {
  const named = exitsTo(words, scene);
  const [only, another] = named.length > 0 ? named : exitsTold(significant(words), scene, 'beside');
  return another ? undefined : only;
}

export function describeExit({ direction, exit }: NamedExit, { story, state }: Scene): string {
  const where = `That is to the ${DIRECTION_NAMES[direction]}`;
  if (!holds(exit, state)) return `${where}. ${exit.refusal ?? ''}`.trim();
  const lock = exit.lock && shutLockHere(story, state);
  if (lock) return `${where}, and it is locked.\n${describeLock(lock)}`;
  const guard = guardOf(story, state, direction);
  if (guard) return `${where}, past ${the(guard)}.`;
  return `${where}, and you can go there.`;
}

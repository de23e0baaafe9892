// Whether a clause is a way of going, since many verbs are one only at times: `take the path`,
// `leave the shop`, `row east`.

import { replyTo } from '../world/describe';
import { byId } from '../world/story';
import type { Phrase } from './grammar';
import { directionIn, exitsTo } from './moving';
import { answeringTo, called, significant } from './names';
import { isHeading } from './prose';
import type { Scene } from './scene';
import { toolsFor } from './tools';
import { isSingledOut } from './tries';
import { isOwnVerb } from './using';
import { MOTIONS } from './verbs';
import { bearingOf, openExits, exitsBearing, exitsTold } from './exits';
import { PASSAGES, SURROUNDINGS } from './words';

export function isRetreat({ meaning, rest }: Phrase, { atHand }: Scene): boolean {
  const from = rest.filter((word) => word !== 'from');
  return (
    meaning === 'back' && (rest.length === 0 || called(from, atHand).some(({ threat }) => threat))
  );
}

export function isMove(phrase: Phrase, scene: Scene): boolean {
  const { verb, meaning, rest } = phrase;
  if (isOwnVerb(phrase, scene)) return false;
  if (verb === 'move' && called(rest, scene.atHand).length > 0) return false;
  if (meaning === 'go' || meaning === 'back') return true;
  if (verb === 'leave') return isLeaving(phrase, scene);
  if (['take', 'try', 'use'].includes(verb)) return takesExit(phrase, scene);
  if (openExits(scene).some(({ motions }) => motions.includes(verb))) {
    return !['examine', 'look', 'take', 'drop'].includes(meaning);
  }
  if (!MOTIONS.has(verb) && !MOTIONS.has(meaning)) return false;
  if (directionIn(rest)) return true;
  if (meaning !== 'climb') return headsSomewhere(phrase, scene);
  if (significant(rest).some((word) => !bearingOf([word]) && word !== 'back')) {
    return exitsTo(rest, scene).length > 0 || takesExit(phrase, scene);
  }
  return exitsBearing(bearingOf([...verb.split(' '), ...rest]) ?? 'up', scene).length > 0;
}

function isLeaving(phrase: Phrase, scene: Scene): boolean {
  const { rest, object } = phrase;
  if (called(object, scene.atHand).some(({ kind }) => kind !== 'scenery')) return false;
  const room = byId(scene.story.rooms, scene.state.room);
  const given = significant(object);
  if (given.length === 0) return !object.some((word) => ['this', 'that'].includes(word));
  return (
    given.every((word) => SURROUNDINGS.has(word) || PASSAGES.has(word) || isHeading(word)) ||
    answeringTo(given, [{ ...room, aliases: [room.id, ...room.aliases] }]).length > 0 ||
    (rest[0] === 'for' && exitsTo(object, scene).length > 0)
  );
}

/** `take the S` takes a letter, and `use the door` may want a key. */
function takesExit(phrase: Phrase, scene: Scene): boolean {
  const { verb, rest, object } = phrase;
  if (directionIn(rest)) return rest.some(isHeading) || verb === 'try';
  if (headsSomewhere(phrase, scene)) return true;
  const isInert = called(object, scene.atHand).every(
    (thing) =>
      thing.kind === 'scenery' &&
      thing.uses.length === 0 &&
      !isSingledOut(verb === 'take' ? verb : 'use', thing, scene) &&
      toolsFor(thing, scene).length === 0 &&
      !replyTo([verb], thing, scene.state),
  );
  const given = significant(object);
  if (!isInert || phrase.preposition === 'with' || phrase.preposition === 'on') return false;
  const passages = openExits(scene).map(({ exit }) => ({ name: '', aliases: exit.aliases ?? [] }));
  if (called(given, passages).length > 0) return true;
  const isTold = exitsTo(given, scene).length + exitsTold(given, scene, 'told').length > 0;
  return given.some((word) => PASSAGES.has(word)) && (isTold || given.length === 1);
}

/** `take the boat to the lighthouse`, `sail the boat east`. */
function headsSomewhere({ rest, object, preposition, second }: Phrase, scene: Scene): boolean {
  const vehicle = object.filter((word) => !isHeading(word));
  const isRidden = called(vehicle, scene.atHand).some(({ kind }) => kind !== 'portable');
  if (rest[0] === 'to') return exitsTo(object, scene).length > 0;
  return (
    isRidden &&
    (rest.some(isHeading) || (preposition === 'to' && exitsTo(second, scene).length > 0))
  );
}

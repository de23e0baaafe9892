// What a story may hold, but no player can ever reach or be understood about.

import { CONTROLS, LOOKS } from '../parser/interpret';
import { startSession, submit } from '../play/session';
import { meaningOf } from '../parser/verbs';
import { COMPASS, wordsOf } from '../parser/words';
import { locksOf } from '../world/locks';
import {
  DIRECTION_NAMES,
  isAlways,
  type Prose,
  type Reply,
  type Room,
  sidesOf,
  type Story,
  type Thing,
} from '../world/story';
import { hasEffect } from '../world/effects';
import { SCENERY_MARK } from './compile';
import type { Path, PathFault } from './faults';
import { pathOfThing } from './story-faults';

/** These are answered before any reply is looked for. */
const TAKEN: readonly string[] = [...LOOKS, 'again'];
/** A room replies only to a verb by itself. With a thing, as in `undo the knot`, it is no control. */
const TAKEN_IN_ROOM: readonly string[] = [...TAKEN, ...CONTROLS];
/** `The school is east`, `a cave lies to the north`. */
const PLACED =
  /\b(?:the|an?) ([a-z ]{3,30}?) (?:is|lies) (?:back |to the )?(north|east|south|west)\b/gi;

export function warningsOf(story: Story): PathFault[] {
  const safe = {
    ...story,
    events: undefined,
    things: story.things.map((thing) => ({ ...thing, threat: undefined })),
  };
  const at = (path: Path, ...found: string[][]): PathFault[] =>
    found.flat().map((message) => ({ path, message }));
  return [
    ...story.rooms.flatMap((room) =>
      at(
        ['rooms', room.id],
        unusedIn(room, `the room "${room.id}"`, TAKEN_IN_ROOM),
        exitWarnings(room),
        misplacedExits(safe, room),
      ),
    ),
    ...story.things.flatMap((thing) =>
      at(pathOfThing(thing), unusedIn(thing, labelOf(thing)), thingWarnings(story, thing)),
    ),
    ...at(['replies'], replyWarnings(story.replies ?? [], 'the story')),
  ];
}

function labelOf({ id, name }: Thing): string {
  return id.includes(SCENERY_MARK) ? `the scenery "${name}"` : `the thing "${id}"`;
}

function hasDeadVersion(prose: Prose): boolean {
  return prose.slice(0, -1).some(isAlways);
}

function unusedIn({ description, replies }: Room | Thing, label: string, taken = TAKEN): string[] {
  const dead = `In ${label}, a version of the description follows one with no condition, so it is never shown.`;
  return [...(hasDeadVersion(description) ? [dead] : []), ...replyWarnings(replies, label, taken)];
}

function replyWarnings(replies: readonly Reply[], label: string, taken = TAKEN): string[] {
  return replies.flatMap(({ verbs, prose }, at) => {
    const reply = `In ${label}, the reply to "${verbs[0]}"`;
    const isAnswered = (verb: string): boolean =>
      replies
        .slice(0, at)
        .some((earlier) => earlier.verbs.includes(verb) && earlier.prose.some(isAlways));
    if (verbs.every((verb) => taken.includes(meaningOf(verb)) || COMPASS.has(verb))) {
      return `${reply} is never given, since the game itself answers that.`;
    }
    if (verbs.every(isAnswered)) return `${reply} is never given, since an earlier one answers it.`;
    return hasDeadVersion(prose)
      ? `${reply} has a version after one with no condition, which is never shown.`
      : [];
  });
}

function exitWarnings(room: Room): string[] {
  return sidesOf(room).flatMap(({ direction, exit }) => {
    const label = `In the room "${room.id}", the exit ${DIRECTION_NAMES[direction]}`;
    if (exit.to && exit.refusal && isAlways(exit))
      return `${label} is never refused, so its "refusal" is never shown.`;
    return !exit.to && exit.text ? `${label} leads nowhere, so its "text" is never shown.` : [];
  });
}

function thingWarnings(story: Story, thing: Thing): string[] {
  const label = `In ${labelOf(thing)},`;
  const replies = thing.uses.filter((use) => !hasEffect(use));
  const isHidden = replies.some((use, at) =>
    replies
      .slice(0, at)
      .some(
        (earlier) =>
          earlier.topic === use.topic &&
          isAlways(earlier) &&
          !(earlier.on ?? earlier.with ?? earlier.in),
      ),
  );
  const takes = thing.replies.some(({ verbs }) =>
    verbs.every((verb) => meaningOf(verb) === 'take'),
  );
  const isDarkAnywhere = story.rooms.some(({ dark }) => dark);
  return [
    isHidden && `${label} a use or an answer follows one that always fits, so it is never reached.`,
    replies.some(({ hint }) => hint) &&
      `${label} a use with no effect has a "hint", which is never given.`,
    thing.kind === 'portable' &&
      takes &&
      `${label} the reply to "take" is never given, since it can be taken.`,
    thing.light && !isDarkAnywhere && `${label} "light" does nothing, since no room is dark.`,
  ].filter((warning) => typeof warning === 'string');
}

/** Asks the parser itself to go where the room's text says that a place is. */
function misplacedExits(open: Story, room: Room): string[] {
  const start = startSession(open, '');
  const placed = room.description.flatMap(({ text, if: flags = [] }) =>
    [...text.matchAll(PLACED)].map(([, place = '', side = '']) => ({
      place,
      side: side.toLowerCase(),
      flags,
    })),
  );
  const warnings = placed.flatMap(({ place, side, flags }) => {
    const exit = room.exits[COMPASS.get(side) ?? 'n'];
    const label = `In the room "${room.id}", the text puts "${place}" to the ${side}`;
    if (!exit) return `${label}, where there is no exit. Add one, if only with a "refusal".`;
    if (!exit.to || wordsOf(place).includes('way')) return [];
    const all = [
      ...flags,
      ...(exit.if ?? []),
      ...(exit.count?.of ?? []),
      ...locksOf(open).map(({ flag }) => flag),
    ];
    const counters = exit.atLeast;
    const state = {
      ...start.state,
      room: room.id,
      flags: all,
      counters,
      carried: exit.carrying ?? [],
    };
    const isKnown = submit(open, { ...start, state }, `go to ${place}`).state.room === exit.to;
    return isKnown
      ? []
      : `${label}, but “go to ${place}” doesn’t lead there. Add it to that exit’s "aliases".`;
  });
  return [...new Set(warnings)];
}

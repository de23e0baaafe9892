// The exits of a room, with all that the story calls them.

import { textOf } from '../world/state';
import { byId, type Direction, passagesOf, type Side, sidesOf, OPPOSITE } from '../world/story';
import { type Named, namesOf } from './lexicon';
import { called } from './names';
import { isAmong, isHeading, motionsIn, sentencesIn, wordsBeside } from './prose';
import type { Scene } from './scene';
import { COMPASS, table, type Words, wordsOf } from './words';

/** Named after the room next door and the passage to it. */
export interface NamedExit extends Named, Side {
  /** The words that stand by its direction in the room's description. */
  readonly beside: Words;
  /** The whole sentences that tell of it, and its refusal. */
  readonly told: Words;
  readonly motions: readonly string[];
}

type Bearing = 'up' | 'down' | 'in' | 'out' | 'forward';

/** For each bearing: what a player types for it, and what marks an exit as lying so. */
const BEARINGS: readonly { bearing: Bearing; typed: Words; signs: Words }[] = (
  [
    ['up', 'up upstairs upward upwards uphill ascend', 'climb climbs rise rises ascends'],
    ['down', 'down downstairs downward downwards downhill descend', 'descends drops sinks'],
    ['out', 'out outside outdoors exit leave depart', ''],
    ['in', 'in inside indoors enter', 'into door doorway gate arch entrance porch'],
    ['forward', 'forward forwards ahead onward onwards straight deeper continue proceed', ''],
  ] as const
).map(([bearing, typed, signs]) => ({ bearing, typed: table(typed), signs: table(signs) }));

export function exitsOf(scene: Scene, id = scene.state.room): NamedExit[] {
  const { story, state } = scene;
  const room = byId(story.rooms, id);
  const sentences = sentencesIn(textOf(room.description, state) ?? '');
  return sidesOf(room).map(({ direction, exit }) => {
    const beyond = exit.to ? byId(story.rooms, exit.to) : undefined;
    const telling = sentences.filter((sentence) =>
      wordsOf(sentence).some((word) => isHeading(word) && COMPASS.get(word) === direction),
    );
    const beside = telling.flatMap((sentence) => wordsBeside(direction, sentence));
    return {
      direction,
      exit,
      name: beyond?.name ?? '',
      aliases: [...(beyond ? [beyond.id, ...beyond.aliases] : []), ...(exit.aliases ?? [])],
      beside,
      told: wordsOf([...telling, exit.refusal ?? ''].join(' ')),
      motions: motionsIn(beside.join(' '), exit),
    };
  });
}

export function openExits(scene: Scene): NamedExit[] {
  return exitsOf(scene).filter(({ exit }) => exit.to);
}

/** The exits whose text has these words, or another name of the thing that they name. */
export function exitsTold(words: Words, scene: Scene, part: 'beside' | 'told'): NamedExit[] {
  const synonyms = called(words, scene.atHand).flatMap(namesOf);
  return openExits(scene).filter((one) =>
    [words, ...synonyms].some(
      (name) => name.length > 0 && name.every((word) => isAmong(word, one[part])),
    ),
  );
}

export function bearingOf(words: Words): Bearing | undefined {
  return BEARINGS.find(({ typed }) => words.some((word) => typed.includes(word)))?.bearing;
}

/** The exits that the story names so, or failing that, those that fit. */
export function exitsBearing(bearing: Bearing, scene: Scene): NamedExit[] {
  const open = openExits(scene);
  const named = open.filter(({ exit }) =>
    exit.aliases?.some((name) => bearingOf([name]) === bearing),
  );
  if (named.length > 0) return named;
  const onward = open.filter(({ exit }) => exit.to !== scene.cameFrom);
  if (bearing === 'out') return open;
  if (bearing === 'in') return onward.filter((one) => lies('in', one));
  if (bearing === 'forward') {
    const behind = open.find(({ exit }) => exit.to === scene.cameFrom);
    const ahead = onward.filter(({ direction }) => OPPOSITE[direction] === behind?.direction);
    return ahead.length > 0 ? ahead : onward;
  }
  // The way back from a climb leads down, whether or not the story says so.
  const isReturn = ({ exit }: NamedExit): boolean =>
    exitsOf(scene, exit.to).some(
      (back) => back.exit.to === scene.state.room && lies(bearing === 'up' ? 'down' : 'up', back),
    );
  const sloping = open.filter((one) => lies(bearing, one) || isReturn(one));
  return sloping.length > 0 ? sloping : exitsOf(scene).filter((one) => lies(bearing, one));
}

function lies(bearing: Bearing, { exit, beside }: NamedExit): boolean {
  const { typed = [], signs = [] } = BEARINGS.find((one) => one.bearing === bearing) ?? {};
  // “In the north” is no way in.
  const marks = bearing === 'in' ? signs : [...typed, ...signs];
  return [...beside, ...(exit.aliases ?? [])].some((word) => marks.includes(word));
}

/** The first step to a room that the player has seen, through such rooms alone. */
export function firstStepTo(goal: string, { story, state }: Scene): Direction | undefined {
  const firstSteps = new Map<string, Direction | undefined>([[state.room, undefined]]);
  for (const [room, first] of firstSteps) {
    for (const { direction, to } of passagesOf(story, room)) {
      if (state.visited.includes(to) && !firstSteps.has(to)) firstSteps.set(to, first ?? direction);
    }
  }
  return firstSteps.get(goal);
}

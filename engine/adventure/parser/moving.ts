// Every way of going comes to one of the four compass moves.

import { listed } from '../../phrases';
import { describeExits, replyTo, the } from '../world/describe';
import { guardOf } from '../world/state';
import { byId, type Direction, DIRECTION_NAMES, passagesOf, type Thing } from '../world/story';
import { advice, commands, type Intent, puzzled, reply, sight } from './intent';
import { mentionOf, wordsInView } from './mentions';
import { answeringTo, called, isOwnName, narrowed } from './names';
import { isAmong } from './prose';
import type { Scene } from './scene';
import {
  bearingOf,
  firstStepTo,
  type NamedExit,
  openExits,
  exitsBearing,
  exitsTold,
} from './exits';
import {
  ADJECTIVES,
  ARTICLES,
  COMPASS,
  OFF_COMPASS,
  PASSAGES,
  PREPOSITIONS,
  splitAt,
  SURROUNDINGS,
  table,
  type Words,
  wordsOf,
} from './words';

/** Words that dress up a move without changing it, as in `head off down the path to the west`. */
const PADDING = table('direction way side step away around back thing other next');
const FOLLOWING = table('follow take use along continue cross through across');

function placeIn(words: Words): Words {
  const tables = [PREPOSITIONS, ARTICLES, COMPASS, OFF_COMPASS, SURROUNDINGS];
  return words.filter((word) => !PADDING.includes(word) && !tables.some((one) => one.has(word)));
}

export function directionIn(words: Words): Direction | undefined {
  const [direction, another] = words.flatMap((word) => COMPASS.get(word) ?? []);
  const isAlone = !another && placeIn(words).every((word) => PASSAGES.has(word));
  return isAlone ? direction : undefined;
}

/** The exits that these words name, by the room next door or by the passage to it. */
export function exitsTo(words: Words, scene: Scene): NamedExit[] {
  const found = openExits(scene);
  const exact = called(words, found);
  return exact.length > 0 ? exact : called(placeIn(words), found);
}

export function move(verb: string, words: Words, scene: Scene): Intent {
  const exits = describeExits(scene.story, scene.state);
  const headings = words.filter((word) => COMPASS.has(word));
  const [direction, another] = new Set(headings.flatMap((word) => COMPASS.get(word) ?? []));
  const place = placeIn(words);
  const all = [...verb.split(' '), ...words];
  const odd = words.find((word) => OFF_COMPASS.has(word) && !bearingOf([word]));
  if (another || (odd && !direction && exitsTo([odd], scene).length === 0)) {
    const named = another ? headings.join(' ') : odd;
    return puzzled(`There is no “${named}” here, only north, east, south and west. ${exits}`);
  }
  const strange = place.find((word) => !isPlaceWord(word, scene));
  if (strange) return puzzled(`I don’t know the way to “${strange}”. ${exits}`);
  if (words.includes('from') && place.length === 0) return puzzled(`Which way? ${exits}`);
  if (direction) return go(direction);
  const room = byId(scene.story.rooms, scene.state.room);
  const isLeaving = bearingOf(all) === 'out' && !words.some((word) => /^(?:to|for)$/.test(word));
  if (isLeaving && !place.some((word) => PASSAGES.has(word))) return moveBy(all, scene);
  if (place.length === 0 && !odd) return moveBy(all, scene);
  const isFollowing = all.some((word) => FOLLOWING.includes(word));
  if (isOwnName(place, room) && !isFollowing) return sight(`You are there already. ${exits}`);
  if (words.includes('from') && !words.includes('to')) return puzzled(`Which way? ${exits}`);
  // In `through the door to the shop`, either part may be what names the exit.
  const parts = splitAt(words, (word) => PREPOSITIONS.has(word)).map(placeIn);
  for (const part of odd ? [[odd]] : [place, ...parts.reverse()]) {
    const intent = moveTo(part, all, isFollowing, scene);
    if (intent) return intent;
  }
  if (words.includes('back') && describesLastRoom(place, scene)) return moveBack(scene);
  return approach(place, all, scene);
}

function isPlaceWord(word: string, scene: Scene): boolean {
  const known = [
    scene.state.room,
    ...openExits(scene).flatMap(({ aliases }) => aliases),
    ...wordsInView(scene),
  ];
  const tables = [scene.lexicon.nouns, PASSAGES, ADJECTIVES];
  return tables.some((one) => one.has(word)) || isAmong(word, known);
}

/** A move that names no place: `row`, `up`, `leave`, `go back out`. */
function moveBy(words: Words, scene: Scene): Intent {
  const exits = describeExits(scene.story, scene.state);
  const bearing = bearingOf(words) ?? (words[0] === 'climb' ? 'up' : undefined);
  const moving = openExits(scene).filter(({ motions }) => motions.includes(words[0] ?? ''));
  const found = bearing && moving.length === 0 ? exitsBearing(bearing, scene) : moving;
  const isSloping = bearing === 'up' || bearing === 'down';
  if (words.includes('back') && !(isSloping && found.length === 1)) return moveBack(scene);
  if (found.length > 0) {
    const safe = narrowed(found, ({ direction }) => !guardOf(scene.story, scene.state, direction));
    return takeOneOf(bearing === 'out' ? safe : found, scene, goWarily);
  }
  if (isSloping) return reply(`No way leads ${bearing} from here. ${exits}`);
  return puzzled(`Which way? ${exits}`, { words: ['go'] });
}

function moveTo(place: Words, all: Words, isFollowing: boolean, scene: Scene): Intent | undefined {
  const plain = narrowed(place, (word) => !ADJECTIVES.has(word));
  const named = (isFollowing ? answeringTo : called)(plain, openExits(scene));
  if (named.length > 0) return takeOneOf(likeliest(named, all, isFollowing, scene), scene, go);
  const things = called(plain, scene.atHand);
  const isOwnMotion = openExits(scene).some(({ motions }) => motions.includes(all[0] ?? ''));
  if (isOwnMotion && things.length > 0) return moveBy(all, scene);
  const staysHere = (thing: Thing): boolean =>
    thing.kind === 'portable' || replyTo(['go'], thing, scene.state) !== undefined;
  if (things.some(staysHere)) return undefined;
  const beside = exitsTold(plain, scene, 'beside');
  const found = beside.length === 0 && isFollowing ? exitsTold(plain, scene, 'told') : beside;
  // Scenery that lies both ways, such as sand, is where the player stands.
  if (found.length === 0 || (found.length > 1 && things.length > 0 && !isFollowing))
    return undefined;
  return takeOneOf(likeliest(found, all, isFollowing, scene), scene, goWarily);
}

/** One follows a path onwards, unless one says `back`, `up` or `down`. */
function likeliest(
  found: readonly NamedExit[],
  words: Words,
  isFollowing: boolean,
  scene: Scene,
): NamedExit[] {
  const bearing = bearingOf(words);
  const sloping = bearing === 'up' || bearing === 'down' ? exitsBearing(bearing, scene) : [];
  const fitting = narrowed(found, ({ direction }) =>
    sloping.some((one) => one.direction === direction),
  );
  const isBack = words.includes('back');
  if (!isBack && !isFollowing) return fitting;
  return narrowed(fitting, ({ exit }) => (exit.to === scene.cameFrom) === isBack);
}

function takeOneOf(found: readonly NamedExit[], scene: Scene, take: typeof goWarily): Intent {
  const [only, another] = found;
  if (only && !another) return take(only.direction, scene);
  const options = found.map(({ direction }) => DIRECTION_NAMES[direction]);
  return puzzled(`Which way, ${listed(options, 'or')}?`, { words: ['go'] });
}

export function moveBack({ story, state, cameFrom }: Scene): Intent {
  const exits = describeExits(story, state);
  if (cameFrom === undefined && state.visited.length === 1)
    return puzzled(`You haven’t been anywhere else yet. ${exits}`);
  const back = passagesOf(story, state.room).find(({ to }) => to === cameFrom);
  if (back) return go(back.direction);
  const hasWalked = cameFrom && passagesOf(story, cameFrom).some(({ to }) => to === state.room);
  if (hasWalked) return reply('There is no going back the way you came.');
  return advice(`You didn’t walk here, so you have no steps to retrace. ${exits}`);
}

/** `back to the beach` fits a room that is called a cove, but is described as part of a beach. */
function describesLastRoom(place: Words, { story, cameFrom }: Scene): boolean {
  const description = story.rooms.find(({ id }) => id === cameFrom)?.description ?? [];
  const told = description.flatMap(({ text }) => wordsOf(text));
  return place.every((word) => told.includes(word));
}

function go(direction: Direction): Intent {
  return commands({ verb: 'go', direction });
}

/** A move that was only inferred, or only asked about, never walks into a threat. */
export function goWarily(direction: Direction, scene: Scene): Intent {
  const guard = guardOf(scene.story, scene.state, direction);
  if (!guard) return go(direction);
  const name = DIRECTION_NAMES[direction];
  return advice(`That would take you ${name}, past ${the(guard)}. If you mean it, type “${name}”.`);
}

/** The place is no way out. Walking up to a thing lets the rest of the line go on. */
function approach(place: Words, all: Words, scene: Scene): Intent {
  const { story, state, atHand } = scene;
  const exits = describeExits(story, state);
  const seen = story.rooms.filter(({ id }) => state.visited.includes(id));
  const rooms = called(place, seen);
  const [thing] = called(place, atHand);
  const [far, another] = rooms.filter((room) => !thing || isOwnName(place, room));
  const step = far && !another && firstStepTo(far.id, scene);
  if (step) {
    return advice(`That is not next door. The way there begins to the ${DIRECTION_NAMES[step]}.`);
  }
  if (thing) {
    const authored = replyTo(['go'], thing, state);
    if (authored) return reply(authored);
    return sight(`You are as near to ${the(thing)} as you can get. ${exits}`);
  }
  if (rooms.some(({ id }) => id === state.room)) return sight(`You are there already. ${exits}`);
  // `take the exit`, or `follow the road` where the story tells of none.
  if (place.every((word) => PASSAGES.has(word))) return moveBy([...all, 'forward'], scene);
  const text = `No way leads straight to “${place.join(' ')}”. ${exits}`;
  return mentionOf(place, scene) ? reply(text) : puzzled(text);
}

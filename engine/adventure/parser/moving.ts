import { listed } from '../../phrases';
import { describeExits, replyTo, the } from '../world/describe';
import { byId, type Direction, DIRECTION_NAMES, DIRECTIONS } from '../world/story';
import { commands, type Intent, puzzled, reply } from './intent';
import { called } from './nouns';
import type { Scene } from './scene';
import { COMPASS, OFF_COMPASS, PREPOSITIONS, table, type Words, wordsOf } from './words';

/** Words that dress up a move without changing it, as in `head off down the path to the west`. */
const PADDING = table(
  'the a my on direction way side path trail step up down straight away around',
);

function bare(words: Words): Words {
  return words.filter((word) => !PREPOSITIONS.has(word) && !PADDING.includes(word));
}

export function directionIn(words: Words): Direction | undefined {
  const [word = '', another] = bare(words);
  return another === undefined ? COMPASS.get(word) : undefined;
}

/** The ways that these words name, by the room next door or by the passage to it. */
export function waysTo(words: Words, { story, state }: Scene): Direction[] {
  const { exits } = byId(story.rooms, state.room);
  const ways = DIRECTIONS.flatMap((direction) => {
    const exit = exits[direction];
    if (!exit?.to) return [];
    const { name, aliases } = byId(story.rooms, exit.to);
    return { direction, name, aliases: [...aliases, ...(exit.aliases ?? [])] };
  });
  const exact = called(words, ways);
  return (exact.length > 0 ? exact : called(bare(words), ways)).map(({ direction }) => direction);
}

export function move(words: Words, scene: Scene): Intent {
  const { story, state, lexicon } = scene;
  const exits = describeExits(story, state);
  const rest = bare(words).filter((word) => word !== 'back');
  const [direction, another] = rest.flatMap((word) => COMPASS.get(word) ?? []);
  const place = rest.filter((word) => !COMPASS.has(word));
  const ways = waysTo(place, scene);
  const [way, otherWay] = ways.filter((candidate) => candidate === (direction ?? candidate));
  if (way && !otherWay && !another && !words.includes('from')) return go(way);

  const odd = words.find((word) => OFF_COMPASS.has(word));
  if (another || (odd && !direction)) {
    const named = another ? rest.join(' ') : odd;
    return puzzled(`There is no “${named}” here, only north, east, south and west. ${exits}`);
  }
  const strange = place.find((word) => !lexicon.nouns.has(word));
  if (strange) return puzzled(`I don’t know the way to “${strange}”. ${exits}`);
  if (words.includes('from') && place.length === 0) return puzzled(`Which way? ${exits}`);
  if (direction) return go(direction);
  if (otherWay) {
    const options = ways.map((option) => DIRECTION_NAMES[option]);
    return puzzled(`Which way, ${listed(options, 'or')}?`, { words: ['go'] });
  }
  if (words.includes('back') && describesLastRoom(place, scene)) return moveBack(scene);
  if (place.length > 0) return approach(place, scene);
  return puzzled(`Which way? ${exits}`, { words: ['go'] });
}

export function moveBack({ story, state, cameFrom }: Scene): Intent {
  if (cameFrom === undefined) {
    return puzzled(`You haven’t been anywhere else yet. ${describeExits(story, state)}`);
  }
  const { exits } = byId(story.rooms, state.room);
  const way = DIRECTIONS.find((direction) => exits[direction]?.to === cameFrom);
  return way ? go(way) : reply('There is no going back the way you came.');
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

function approach(place: Words, { story, state, atHand }: Scene): Intent {
  const exits = describeExits(story, state);
  const [thing] = called(place, atHand);
  if (!thing) return puzzled(`No way leads straight to “${place.join(' ')}”. ${exits}`);
  const standard = `You are as near to ${the(thing)} as you can get. ${exits}`;
  return reply(replyTo(['go'], thing, state) ?? standard);
}

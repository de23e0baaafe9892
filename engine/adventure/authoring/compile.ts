// Spells out an author's shorthands and defaults, so that the engine meets one form of each field.

import { meaningOf } from '../parser/verbs';
import { wordsOf } from '../parser/words';
import {
  DIRECTION_NAMES,
  DIRECTIONS,
  type Exit,
  type Prose,
  type Reply,
  type Room,
  type Story,
  type Thing,
  type Use,
} from '../world/story';
import type { ProseSource, RoomSource, StoryFile, ThingSource, UseSource } from './schema';

/** Joins a room's id to the key of its scenery, and can be part of no author's id. */
export const SCENERY_MARK = '/';

export function compile(file: StoryFile, id: string): Story {
  const { title, summary, intro, start, next } = file;
  const rooms = Object.entries(file.rooms);
  return {
    id,
    title,
    summary,
    intro,
    start,
    next,
    rooms: rooms.map(([key, room]) => compileRoom(key, room)),
    things: [
      ...Object.entries(file.things ?? {}).map(([key, thing]) => compileThing(key, thing)),
      ...rooms.flatMap(([key, room]) => compileScenery(key, room)),
    ],
    endings: Object.entries(file.endings).map(([key, ending]) => ({ id: key, ...ending })),
  };
}

function compileRoom(id: string, room: RoomSource): Room {
  const exits = DIRECTIONS.flatMap((direction): [string, Exit][] => {
    const exit = room.exits?.[DIRECTION_NAMES[direction]];
    if (exit === undefined) return [];
    if (typeof exit === 'string') return [[direction, { to: exit }]];
    const aliases = given(exit.aliases)?.flatMap(commaList);
    return [[direction, { ...exit, if: given(exit.if), aliases }]];
  });
  return {
    id,
    name: room.name,
    aliases: list(room.aliases).flatMap(commaList),
    description: compileProse(room.description),
    exits: Object.fromEntries(exits),
    replies: compileReplies(room.replies),
  };
}

function compileScenery(room: string, { scenery = {} }: RoomSource): Thing[] {
  return Object.entries(scenery).map(([names, description]) => {
    const [name = '', ...aliases] = commaList(names);
    const source = { name, aliases, description, kind: 'scenery', in: room } as const;
    return compileThing(room + SCENERY_MARK + names, source);
  });
}

function compileThing(id: string, thing: ThingSource): Thing {
  const { name = id.replace(/[-_]/g, ' '), threat } = thing;
  const { article = /^[aeiou]/i.test(name) ? 'an' : 'a' } = thing;
  return {
    id,
    name,
    aliases: list(thing.aliases).flatMap(commaList),
    article: article === 'none' ? '' : article,
    kind: thing.kind ?? (threat ? 'fixed' : 'portable'),
    in: list(thing.in),
    description: compileProse(thing.description),
    verbs: compileVerbs(thing.verbs),
    uses: (thing.uses ?? []).map(compileUse),
    replies: compileReplies(thing.replies),
    threat: threat && {
      ...threat,
      blocks: DIRECTIONS.filter((way) => list(threat.blocks).includes(DIRECTION_NAMES[way])),
      onStaying: threat.onStaying ?? threat.onPassing,
    },
  };
}

function compileUse(use: UseSource): Use {
  return {
    ...use,
    if: given(use.if),
    unless: given(use.unless),
    with: given(use.with),
    in: given(use.in),
    verbs: compileVerbs(use.verbs),
    sets: given(use.sets),
    spends: given(use.spends),
    gives: given(use.gives),
    reveals: given(use.reveals),
  };
}

function compileProse(prose: ProseSource): Prose {
  return list(prose).map((version) =>
    typeof version === 'string'
      ? { text: version }
      : { text: version.text, if: given(version.if), unless: given(version.unless) },
  );
}

/** A reply to `smash` also answers `break`, but one to `read` doesn't replace the description. */
function compileReplies(replies: Record<string, ProseSource> = {}): Reply[] {
  return Object.entries(replies).map(([key, prose]) => {
    const verbs = compileVerbs(key);
    const meanings = verbs.map(meaningOf).filter((meaning) => meaning !== 'examine');
    return { verbs: [...new Set([...verbs, ...meanings])], prose: compileProse(prose) };
  });
}

function compileVerbs(verbs: string | string[] | undefined): string[] {
  return list(verbs)
    .flatMap(commaList)
    .map((verb) => wordsOf(verb).join(' '));
}

function commaList(text: string): string[] {
  return text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);
}

function list<T>(value: T | T[] | undefined): T[] {
  if (value === undefined) return [];
  return Array.isArray(value) ? value : [value];
}

function given(value: string | string[] | undefined): string[] | undefined {
  return value === undefined ? undefined : list(value);
}

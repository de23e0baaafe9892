// Spells out an author's shorthands and defaults, so that the engine meets one form of each field.

import type { Language } from '../../words/letters';
import { staysWhole } from '../../words/translation';
import { meaningOf } from '../parser/verbs';
import { wordsOf } from '../parser/words';
import {
  type Condition,
  DIRECTION_NAMES,
  DIRECTIONS,
  type Exit,
  type Lock,
  type Prose,
  type Reply,
  type Room,
  type Story,
  type Thing,
  type Use,
} from '../world/story';
import type {
  AnswersSource,
  ConditionSource,
  ProseSource,
  RoomSource,
  StoryFile,
  ThingSource,
  UseSource,
} from './schema';

/** Joins a room's id to the key of its scenery, and can be part of no author's id. */
export const SCENERY_MARK = '/';

const DARK = 'It is too dark to see anything here.';

export function compile(file: StoryFile, id: string): Story {
  const { title, summary, intro, start, next, author, language, score } = file;
  const rooms = Object.entries(file.rooms);
  return {
    id,
    title,
    summary,
    intro,
    start,
    next,
    author,
    language,
    score:
      score &&
      Object.fromEntries(Object.entries(score).map(([flag, points]) => [flag, Number(points)])),
    replies: file.replies && compileReplies(file.replies),
    rooms: rooms.map(([key, room]) => compileRoom(key, room, language)),
    things: [
      ...Object.entries(file.things ?? {}).map(([key, thing]) => compileThing(key, thing)),
      ...rooms.flatMap(([key, room]) => compileScenery(key, room)),
    ],
    endings: Object.entries(file.endings).map(([key, ending]) => ({ id: key, ...ending })),
  };
}

function compileRoom(id: string, room: RoomSource, language: Language): Room {
  const exits = DIRECTIONS.flatMap((direction): [string, Exit][] => {
    const exit = room.exits?.[DIRECTION_NAMES[direction]];
    if (exit === undefined) return [];
    if (typeof exit === 'string') return [[direction, { to: exit }]];
    const aliases = given(exit.aliases)?.flatMap(commaList);
    const lock = exit.lock && compileLock(exit.lock, language);
    return [[direction, { ...exit, ...compileCondition(exit), aliases, lock }]];
  });
  return {
    id,
    name: room.name,
    aliases: list(room.aliases).flatMap(commaList),
    description: compileProse(room.description),
    dark: room.dark === true ? DARK : room.dark || undefined,
    exits: Object.fromEntries(exits),
    replies: compileReplies(room.replies),
  };
}

function compileLock(lock: Lock, language: Language): Lock {
  const { word, clue } = lock;
  return word && clue && staysWhole(word, clue, language) ? { ...lock, isTranslated: true } : lock;
}

function compileScenery(room: string, { scenery = {} }: RoomSource): Thing[] {
  return Object.entries(scenery).map(([names, description]) => {
    const [name = '', ...aliases] = commaList(names);
    const source = { name, aliases, description, kind: 'scenery', in: room } as const;
    return compileThing(room + SCENERY_MARK + names, source);
  });
}

function compileThing(id: string, thing: ThingSource): Thing {
  const { name = id.replace(/[-_]/g, ' '), threat, is, plural, light, container } = thing;
  const topics = Object.entries(thing.topics ?? {}).map(([names, answers]) => {
    const [topic = '', ...aliases] = commaList(names);
    return { topic: { name: topic, aliases }, uses: compileAnswers(topic, answers) };
  });
  const { article = /^[aeiou]/i.test(name) ? 'an' : 'a' } = thing;
  return {
    id,
    name,
    aliases: list(thing.aliases).flatMap(commaList),
    article: article === 'none' ? '' : article,
    kind: thing.kind ?? ((threat ?? is ?? container ?? thing.topics) ? 'fixed' : 'portable'),
    in: list(thing.in),
    description: compileProse(thing.description),
    verbs: compileVerbs(thing.verbs),
    uses: [
      ...(thing.uses ?? []).map(compileUse),
      ...openingUses(id, thing),
      ...topics.flatMap(({ uses }) => uses),
    ],
    is,
    plural,
    light: light ? compileCondition(light === true ? {} : light) : undefined,
    container: container && { flag: openFlagOf(id) },
    topics: thing.topics && topics.map(({ topic }) => topic),
    replies: compileReplies(thing.replies),
    threat: threat && {
      ...threat,
      blocks: DIRECTIONS.filter((direction) =>
        list(threat.blocks).includes(DIRECTION_NAMES[direction]),
      ),
      onStaying: threat.onStaying ?? threat.onPassing,
    },
  };
}

function compileUse(use: UseSource): Use {
  return {
    ...use,
    ...compileCondition(use),
    with: given(use.with),
    in: given(use.in),
    verbs: compileVerbs(use.verbs),
    sets: given(use.sets),
    spends: given(use.spends),
    gives: given(use.gives),
    reveals: given(use.reveals),
  };
}

function compileAnswers(topic: string, answers: AnswersSource): Use[] {
  return list(answers).map((answer) => ({
    ...compileUse(typeof answer === 'string' ? { text: answer } : answer),
    topic,
  }));
}

function openFlagOf(id: string): string {
  return `${id}-open`;
}

/** Opening is a use like any other, so the proof and the hints need nothing more. */
function openingUses(id: string, { container }: ThingSource): Use[] {
  if (!container) return [];
  const { opens, holds, key, refusal = 'It is locked.' } = container;
  const shut = { unless: [openFlagOf(id)], verbs: ['open', 'unlock'] };
  const opening = {
    ...shut,
    text: opens,
    with: given(key),
    sets: shut.unless,
    reveals: given(holds),
  };
  return key === undefined ? [opening] : [opening, { ...shut, text: refusal }];
}

function compileCondition(source: ConditionSource): Record<keyof Condition, unknown> & Condition {
  const { count } = source;
  return {
    if: given(source.if),
    unless: given(source.unless),
    count: count && { atLeast: Number(count.atLeast), of: count.of },
    carrying: given(source.carrying),
    without: given(source.without),
  };
}

function compileProse(prose: ProseSource): Prose {
  return list(prose).map((version) =>
    typeof version === 'string'
      ? { text: version }
      : { text: version.text, ...compileCondition(version) },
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

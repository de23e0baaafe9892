// Spells out an author's shorthands and defaults, so that the engine meets one form of each field.

import type { Language } from '../../words/letters';
import { staysWhole } from '../../words/translation';
import { meaningOf } from '../parser/verbs';
import { wordsOf } from '../parser/words';
import {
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
  type Way,
} from '../world/story';
import { compileCondition, compileEvents, compileRule, given, list } from './compile-rules';
import type {
  AnswersSource,
  LockSource,
  ProseSource,
  RoomSource,
  StoryFile,
  ThingSource,
  UseSource,
} from './schema';

/** Joins a room's id to the key of its scenery, and can be part of no author's id. */
export const SCENERY_MARK = '/';

const WAYS = ['on', 'off'] as const;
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
    carrying: given([...new Set([...list(file.wearing), ...list(file.carrying)])]),
    wearing: given(file.wearing),
    counters:
      file.counters &&
      Object.fromEntries(
        Object.entries(file.counters).map(([name, { start = 0, max }]) => [
          name,
          { start: Number(start), max: Number(max) },
        ]),
      ),
    events: compileEvents(file),
    rooms: rooms.map(([key, room]) => compileRoom(key, room, file)),
    things: [
      ...Object.entries(file.things ?? {}).map(([key, thing]) => compileThing(key, thing, file)),
      ...rooms.flatMap(([key, room]) => compileScenery(key, room, file)),
    ],
    endings: Object.entries(file.endings).map(([key, ending]) => ({ id: key, ...ending })),
  };
}

function compileRoom(id: string, room: RoomSource, file: StoryFile): Room {
  const floor = Number(room.floor ?? 0);
  const exits = DIRECTIONS.flatMap((direction): [string, Exit][] => {
    const source = room.exits?.[DIRECTION_NAMES[direction]];
    if (source === undefined) return [];
    const exit = typeof source === 'string' ? { to: source } : source;
    const rise = exit.to === undefined ? 0 : Number(file.rooms[exit.to]?.floor ?? 0) - floor;
    const slope = rise === 0 ? [] : [rise > 0 ? 'up' : 'down'];
    const aliases = given([...list(exit.aliases).flatMap(commaList), ...slope]);
    const lock = exit.lock && compileLock(exit.lock, file.language);
    return [[direction, { ...exit, ...compileCondition(exit), aliases, lock }]];
  });
  return {
    id,
    name: room.name,
    aliases: list(room.aliases).flatMap(commaList),
    description: compileProse(room.description),
    ...compileDarkness(room),
    floor: floor || undefined,
    exits: Object.fromEntries(exits),
    replies: compileReplies(room.replies),
  };
}

function compileDarkness({ dark }: RoomSource): Pick<Room, 'dark' | 'darkWhen'> {
  if (typeof dark === 'object')
    return { dark: dark.text ?? DARK, darkWhen: compileCondition(dark) };
  return { dark: dark === true ? DARK : dark || undefined };
}

function compileLock(source: LockSource, language: Language): Lock {
  const lock = { ...source, code: source.code?.toString() };
  const { word, clue } = lock;
  return word && clue && staysWhole(word, clue, language) ? { ...lock, isTranslated: true } : lock;
}

function compileScenery(room: string, { scenery = {} }: RoomSource, file: StoryFile): Thing[] {
  return Object.entries(scenery).map(([names, description]) => {
    const [name = '', ...aliases] = commaList(names);
    const isProper = /^(?:\p{Lu}\p{Ll}+ ?)+$/u.test(name) && Number(file.version) >= 3;
    const article = isProper ? 'none' : undefined;
    const source = { name, aliases, article, description, kind: 'scenery', in: room } as const;
    return compileThing(room + SCENERY_MARK + names, source, file);
  });
}

export function namingOf(
  id: string,
  thing: Pick<ThingSource, 'name' | 'article' | 'is'>,
  version: number,
): Pick<Thing, 'name' | 'article'> {
  const { name = id.replace(/[-_]/g, ' '), is } = thing;
  // Before version 3, a name such as Otto needed `article: none`.
  const isProper = is !== undefined && /^\p{Lu}\S*$/u.test(name) && version >= 3;
  const { article = isProper ? 'none' : /^[aeiou]/i.test(name) ? 'an' : 'a' } = thing;
  return { name, article: article === 'none' ? '' : article };
}

function compileThing(id: string, thing: ThingSource, file: StoryFile): Thing {
  const { name, article } = namingOf(id, thing, Number(file.version));
  const { threat, is, plural, light, container, surface } = thing;
  const isWearable = !!thing.wearable || list(file.wearing).includes(id);
  const topics = Object.entries(thing.topics ?? {}).map(([names, answers]) => {
    const [topic = '', ...aliases] = commaList(names);
    return { topic: { name: topic, aliases }, uses: compileAnswers(topic, answers, file) };
  });
  const isHeld = isWearable || list(file.carrying).includes(id);
  const isFixed = !isHeld && (surface || (threat ?? is ?? container ?? thing.topics));
  return {
    id,
    name,
    aliases: list(thing.aliases).flatMap(commaList),
    article,
    kind: thing.kind ?? (isFixed ? 'fixed' : 'portable'),
    in: list(thing.in),
    description: compileProse(thing.description),
    verbs: compileVerbs(thing.verbs),
    uses: [
      ...withWays((thing.uses ?? []).map((use) => compileUse(use, file))),
      ...openingUses(id, thing),
      ...(isWearable ? wearingUses(id, article ? `the ${name}` : name) : []),
      ...topics.flatMap(({ uses }) => uses),
    ],
    is,
    plural,
    light: light ? compileCondition(light === true ? {} : light) : undefined,
    container: container && { flag: openFlagOf(id) },
    surface: surface || undefined,
    wearable: isWearable ? { flag: wornFlagOf(id) } : undefined,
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

function compileUse(use: UseSource, file: StoryFile): Use {
  const { on, text } = use;
  return { on, verbs: compileVerbs(use.verbs), ...compileRule(use, file), text };
}

/** Where uses set and clear one flag, setting it turns the thing on, unless their verbs say otherwise. */
function withWays(uses: readonly Use[]): Use[] {
  const saidWay = ({ verbs = [] }: Use): Way | undefined =>
    WAYS.find((way) =>
      verbs.some((verb) => /^(?:turn|switch) /.test(verb) && verb.endsWith(` ${way}`)),
    );
  const [set, cleared] = [
    uses.flatMap(({ sets = [] }) => sets),
    uses.flatMap(({ clears = [] }) => clears),
  ];
  const isToggled = (flag: string): boolean => set.includes(flag) && cleared.includes(flag);
  if (cleared.length === 0) return [...uses];
  return uses.map((use) => {
    if (use.on !== undefined) return use;
    const implied = use.clears?.some(isToggled)
      ? 'off'
      : use.sets?.some(isToggled)
        ? 'on'
        : undefined;
    return { ...use, way: saidWay(use) ?? implied };
  });
}

function compileAnswers(topic: string, answers: AnswersSource, file: StoryFile): Use[] {
  return list(answers).map((answer) => ({
    ...compileUse(typeof answer === 'string' ? { text: answer } : answer, file),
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

function wornFlagOf(id: string): string {
  return `${id}-worn`;
}

function wearingUses(id: string, called: string): Use[] {
  const worn = [wornFlagOf(id)];
  return [
    { way: 'wear', verbs: ['wear'], carrying: [id], sets: worn, text: `You put ${called} on.` },
    {
      way: 'take off',
      verbs: ['take off'],
      carrying: [id],
      clears: worn,
      text: `You take ${called} off.`,
    },
  ];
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

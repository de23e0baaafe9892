// A story file as its author writes it. The descriptions are what an editor shows.

import * as z from 'zod/mini';
import { suggest } from './faults';

export const STORY_VERSION = 3;
const MAX_STRAY_KEYS = 5;

/** An object that refuses unknown keys, with a line of its message for each. */
export function fields<Shape extends z.core.$ZodLooseShape>(
  shape: Shape,
): z.ZodMiniObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? issue.keys
            .slice(0, MAX_STRAY_KEYS)
            .map((key) => `"${key}" means nothing here.${adviceOn(key, Object.keys(shape))}`)
            .join('\n')
        : undefined,
  });
}

function adviceOn(key: string, known: readonly string[]): string {
  return known.includes('north') && /^(?:up|down)/.test(key)
    ? ' Use north, east, south or west, and give the room beyond another "floor".'
    : suggest(key, known);
}

function about<Schema extends z.ZodMiniType>(schema: Schema, description: string): Schema {
  return schema.check(z.describe(description));
}

const text = z.string().check(z.trim(), z.minLength(1, 'is empty.'));
const name = text.check(z.maxLength(60, 'is longer than 60 characters.'));
const id = z
  .string()
  .check(z.regex(/^[\p{L}\p{N}][\p{L}\p{N}_-]{0,59}$/u, 'must be one word, such as "iron-gate".'));
const languageTag = text.check(
  z.regex(/^[a-zA-Z]{2,3}(-[a-zA-Z\d]{1,8})*$/, 'must be a language tag, such as es, de or pt-BR.'),
);
const ids = oneOrMore(id);
const names = oneOrMore(name);
/** The reader gives numbers as text, since a title such as 1984 is text too. */
const number = z.union([
  z.string().check(z.regex(/^[1-9]\d{0,5}$/, 'must be a whole number from 1 up.')),
  z.int(),
]);
const amount = z.union([
  z.string().check(z.regex(/^\d{1,3}$/, 'must be a whole number from 0 to 999.')),
  z.int(),
]);
const signed = z.union([
  z.string().check(z.regex(/^[-+]?\d{1,3}$/, 'must be a whole number, such as 2 or -1.')),
  z.int(),
]);
const SIDES = ['north', 'east', 'south', 'west'] as const;
const direction = z.enum(SIDES);

function oneOrMore<Schema extends z.ZodMiniType>(
  schema: Schema,
): z.ZodMiniOptional<z.ZodMiniUnion<readonly [Schema, z.ZodMiniArray<Schema>]>> {
  return z.optional(z.union([schema, z.array(schema)]));
}

const count = fields({
  atLeast: about(number, 'How many of the flags must be set.'),
  of: about(z.array(id), 'The flags to count.'),
});
const flags = {
  if: about(ids, 'Flags that must all be set.'),
  unless: about(ids, 'Flags of which none may be set.'),
  count: about(z.optional(count), 'Holds once enough of some flags are set.'),
  atLeast: about(z.optional(z.record(id, amount)), 'The least that each counter may be.'),
  atMost: about(z.optional(z.record(id, amount)), 'The most that each counter may be.'),
};
const condition = {
  ...flags,
  carrying: about(ids, 'Things that the player must carry.'),
  without: about(ids, 'Things that the player must not carry.'),
};
const version = fields({ ...condition, text: about(text, 'Shown if no earlier version fits.') });
const prose = z.union([text, z.array(z.union([text, version]))]);
const proseByWords = z.optional(z.record(z.string(), prose));
const aliases = about(names, 'Other names that the player may type.');
const replies = about(proseByWords, 'Answers that change nothing, by verbs with commas between.');

const lock = fields({
  asks: about(text, 'Told with the room and on trying the exit, before the definition.'),
  opens: about(text, 'Told on the right word.'),
  word: about(z.optional(name), 'Its word or phrase. By default, one is drawn for each game.'),
  code: about(z.optional(z.union([name, z.int()])), 'In place of a word, a code such as 1984.'),
  clue: about(z.optional(text), 'What that word means, or a clue to the code.'),
  hint: about(z.optional(text), 'A nudge, before the hints begin to uncover it.'),
});

const passage = fields({
  to: about(z.optional(id), 'The room beyond. With none, the way is always refused.'),
  ...condition,
  refusal: about(z.optional(text), 'Told when the way is refused.'),
  aliases,
  text: about(z.optional(text), 'Told on the way through.'),
  lock: about(z.optional(lock), 'A word lock. Opening it sets the flag ROOMID-unlocked.'),
});
const exit = about(z.optional(z.union([id, passage])), 'A room’s id, or the fields of an exit.');
const exits = fields({ north: exit, east: exit, south: exit, west: exit });

const effects = {
  sets: about(ids, 'Flags that it sets.'),
  clears: about(ids, 'Flags that it clears.'),
  adds: about(
    z.optional(z.record(id, signed)),
    'What it adds to each counter, or with a minus takes.',
  ),
  resets: about(ids, 'Counters that go back to their start.'),
  spends: about(ids, 'Things that leave the game.'),
  gives: about(ids, 'New things that the player then carries.'),
  reveals: about(ids, 'New things that appear in the room.'),
  moves: about(
    z.optional(z.record(id, z.union([id, z.array(id).check(z.minLength(1, 'is empty.'))]))),
    'For “player” or a thing: a room, “here”, or a round of rooms to walk one at a time.',
  ),
  ends: about(z.optional(id), 'The ending that it brings.'),
  meant: about(z.optional(text), 'Names it as a way of losing that you mean.'),
  hint: about(z.optional(text), 'A nudge towards making it happen.'),
};

const setting = {
  with: about(ids, 'Other things that must be at hand.'),
  in: about(ids, 'The rooms where it works. By default, all.'),
};

const COMMANDS = [...SIDES, 'go', 'take', 'drop', 'use'] as const;
const event = fields({
  after: about(
    oneOrMore(z.enum([...COMMANDS, 'enter', 'turn'])),
    'It follows these commands, coming into a room, or every turn.',
  ),
  instead: about(oneOrMore(z.enum(COMMANDS)), 'It happens in place of these commands.'),
  refused: about(oneOrMore(z.enum(COMMANDS)), 'It happens when these commands fail.'),
  thing: about(z.optional(id), 'The thing that is taken, dropped or used. By default, any.'),
  on: about(z.optional(id), 'The surface or container that it is put on or in.'),
  dark: about(z.optional(z.boolean()), 'Only in the dark, or with false only in the light.'),
  ...setting,
  ...condition,
  text: about(z.optional(text), 'Told when it happens, wherever the player is.'),
  ...effects,
});
const events = about(
  z.optional(z.array(event)),
  'What happens on a command, an arrival or a turn.',
);

const darkness = fields({
  ...condition,
  text: about(z.optional(text), 'Told in the dark.'),
});

const room = fields({
  name: about(name, 'The room’s heading.'),
  aliases,
  description: about(prose, 'Told on entering and on “look”: a text, or a list of versions.'),
  dark: about(
    z.optional(z.union([z.boolean(), text, darkness])),
    'What is here needs a light to be found: always, or while conditions hold.',
  ),
  floor: about(z.optional(signed), 'Its floor, such as 1 or -1. By default, 0.'),
  exits: about(z.optional(exits), 'The ways out. Each leads one way only.'),
  scenery: about(proseByWords, 'What can be examined, by names with commas between.'),
  replies,
  events,
});

const told = about(text, 'Told when it happens. With no effect, it takes no turn.');

const use = fields({
  ...condition,
  on: about(z.optional(id), 'The thing that it is used on, which must be at hand.'),
  ...setting,
  verbs: about(names, 'Verbs that mean doing this to the target, such as “unlock”.'),
  text: told,
  ...effects,
});

const answer = fields({ ...condition, text: told, ...effects });
const answers = z.union([text, answer, z.array(z.union([text, answer]))]);

const container = fields({
  opens: about(text, 'Told on opening it, which sets the flag THINGID-open.'),
  holds: about(ids, 'The things in it, which have no “in”.'),
  key: about(z.optional(id), 'A thing that is needed to open it.'),
  refusal: about(z.optional(text), 'Told on trying to open it with no key.'),
});

const threat = fields({
  blocks: about(oneOrMore(direction), 'The ways that it guards.'),
  appears: about(text, 'Told on meeting it.'),
  warnings: about(
    z.array(text).check(z.minLength(1, 'needs at least one warning.')),
    'One for each turn that the player may stay.',
  ),
  onPassing: about(id, 'The ending for trying to pass it.'),
  onStaying: about(z.optional(id), 'The ending for staying too long. By default, the same.'),
});

const thing = fields({
  name: about(z.optional(name), 'What it is called. By default, its id.'),
  aliases,
  article: about(z.optional(z.enum(['a', 'an', 'some', 'the', 'none'])), 'Comes before its name.'),
  kind: about(
    z.optional(z.enum(['portable', 'fixed', 'scenery'])),
    'Only a portable thing can be taken, and scenery is left out of lists.',
  ),
  in: about(ids, 'Where it starts. With no room, it waits for a use to give or reveal it.'),
  description: about(prose, 'Told on “examine”: a text, or a list of versions.'),
  verbs: about(names, 'Verbs that mean using it, such as “blow” for a horn.'),
  uses: about(z.optional(z.array(use)), 'What using it can do. The first that fits happens.'),
  replies,
  is: about(
    z.optional(z.enum(['person', 'animal'])),
    'Gives it fitting replies. It is then fixed by default.',
  ),
  plural: about(z.optional(z.boolean()), 'True for a name such as “fishwives”.'),
  topics: about(
    z.optional(z.record(z.string(), answers)),
    'Its answers to “ask … about”, by names with commas between.',
  ),
  light: about(
    z.optional(z.union([z.boolean(), fields(flags)])),
    'It lights a dark room: always, or while these flags and counters hold.',
  ),
  container: about(z.optional(container), 'Lets it be opened, and things be put in it.'),
  surface: about(z.optional(z.boolean()), 'Lets things be put on it.'),
  wearable: about(z.optional(z.boolean()), 'Lets it be worn, which sets the flag THINGID-worn.'),
  threat: about(z.optional(threat), 'Makes it deadly until a use spends it.'),
  events,
});

const ending = fields({
  outcome: about(z.enum(['won', 'lost']), 'Whether YOU WIN or GAME OVER follows.'),
  text: about(text, 'The last words.'),
});

const counter = fields({
  max: about(amount, 'The most that it can be. The least is 0.'),
  start: about(z.optional(amount), 'What it starts at. By default, 0.'),
});

export const storyFile = fields({
  version: about(
    z.literal([1, '1', 2, '2', STORY_VERSION, String(STORY_VERSION)]),
    'The format’s version.',
  ),
  language: about(z.optional(languageTag), 'The language of the words that its locks name.'),
  title: about(name, 'The story’s name.'),
  author: about(z.optional(name), 'Who wrote it.'),
  summary: about(text, 'A line for the list of stories.'),
  intro: about(text, 'The opening, which tells the goal.'),
  start: about(id, 'The first room.'),
  carrying: about(ids, 'Things that the player starts with.'),
  wearing: about(ids, 'Things that the player starts out wearing.'),
  counters: about(z.optional(z.record(id, counter)), 'Numbers that effects add to, by name.'),
  next: about(z.optional(id), 'The id of the story that a win leads on to.'),
  score: about(z.optional(z.record(id, number)), 'The points that each of these flags is worth.'),
  replies,
  events,
  rooms: about(z.record(id, room), 'The rooms, by id. Each floor must fit a grid.'),
  things: about(z.optional(z.record(id, thing)), 'The things, by id.'),
  endings: about(z.record(id, ending), 'The endings, by id. At least one must be won.'),
});

/** For the formats that are made of parts of a story. */
export const PARTS = { id, text, name, replies, lock, room, threat, thing };

export type StoryFile = z.infer<typeof storyFile>;
export type RoomSource = z.infer<typeof room>;
export type ThingSource = z.infer<typeof thing>;
export type UseSource = z.infer<typeof use>;
export type LockSource = z.infer<typeof lock>;
export type EventSource = z.infer<typeof event>;
export type AnswersSource = z.infer<typeof answers>;
export type ConditionSource = Pick<UseSource, keyof typeof condition>;
export type ProseSource = z.infer<typeof prose>;

/** The story format for editors, most of which read draft 7. */
export function storyJsonSchema(): object {
  return {
    title: 'Wordhoard story',
    ...z.toJSONSchema(storyFile, { target: 'draft-7', io: 'input' }),
  };
}

// A story file as its author writes it. ../story.ts says what each field means.

import * as z from 'zod/mini';
import { suggest } from './suggest';

export const STORY_VERSION = 1;
const MAX_STRAY_KEYS = 5;

/** An object that refuses unknown keys, with a line of its message for each. */
function fields<Shape extends z.core.$ZodLooseShape>(
  shape: Shape,
): z.ZodMiniObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? issue.keys
            .slice(0, MAX_STRAY_KEYS)
            .map((key) => `"${key}" means nothing here.${suggest(key, Object.keys(shape))}`)
            .join('\n')
        : undefined,
  });
}

const text = z.string().check(z.trim(), z.minLength(1, 'is empty.'));
const name = text.check(z.maxLength(60, 'is longer than 60 characters.'));
const id = z
  .string()
  .check(z.regex(/^[\p{L}\p{N}][\p{L}\p{N}_-]{0,59}$/u, 'must be one word, such as "iron-gate".'));
const ids = z.optional(z.union([id, z.array(id)]));
const names = z.optional(z.union([name, z.array(name)]));
const direction = z.enum(['north', 'east', 'south', 'west']);

const condition = { if: ids, unless: ids };
const prose = z.union([text, z.array(z.union([text, fields({ ...condition, text })]))]);
/** Keys are lists with commas: verbs for replies, and names for scenery. */
const proseByWords = z.optional(z.record(z.string(), prose));

const exit = z.optional(
  z.union([
    id,
    fields({
      to: z.optional(id),
      if: ids,
      refusal: z.optional(text),
      aliases: names,
      text: z.optional(text),
      lock: z.optional(fields({ asks: text, opens: text })),
    }),
  ]),
);

const room = fields({
  name,
  aliases: names,
  description: prose,
  exits: z.optional(fields({ north: exit, east: exit, south: exit, west: exit })),
  scenery: proseByWords,
  replies: proseByWords,
});

const use = fields({
  ...condition,
  on: z.optional(id),
  with: ids,
  in: ids,
  verbs: names,
  text,
  sets: ids,
  spends: ids,
  gives: ids,
  reveals: ids,
  ends: z.optional(id),
  hint: z.optional(text),
});

const threat = fields({
  blocks: z.optional(z.union([direction, z.array(direction)])),
  appears: text,
  warnings: z.array(text).check(z.minLength(1, 'needs at least one warning.')),
  onPassing: id,
  onStaying: z.optional(id),
});

const thing = fields({
  name: z.optional(name),
  aliases: names,
  article: z.optional(z.enum(['a', 'an', 'some', 'the', 'none'])),
  kind: z.optional(z.enum(['portable', 'fixed', 'scenery'])),
  in: ids,
  description: prose,
  verbs: names,
  uses: z.optional(z.array(use)),
  replies: proseByWords,
  threat: z.optional(threat),
});

export const storyFile = fields({
  version: z.literal([STORY_VERSION, String(STORY_VERSION)]),
  title: name,
  summary: text,
  intro: text,
  start: id,
  next: z.optional(id),
  rooms: z.record(id, room),
  things: z.optional(z.record(id, thing)),
  endings: z.record(id, fields({ outcome: z.enum(['won', 'lost']), text })),
});

export type StoryFile = z.infer<typeof storyFile>;
export type RoomSource = z.infer<typeof room>;
export type ThingSource = z.infer<typeof thing>;
export type UseSource = z.infer<typeof use>;
export type ProseSource = z.infer<typeof prose>;

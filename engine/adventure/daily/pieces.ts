// A setting as it is written: the rooms, goals and puzzles from which its days are assembled. Each
// is a piece of an ordinary story. adventures/daily/README.md says how to write one.

import * as z from 'zod/mini';
import { fields, PARTS } from '../story-file/schema';

const { id, text, name, lock, replies } = PARTS;

/** In the piece's own room, in one that is reached earlier, or there or in a keeper's hands. */
const place = z.enum(['here', 'elsewhere', 'anywhere']);
/** The way that it blocks, and its ending, are the puzzle's. */
const threat = z.pick(PARTS.threat, { appears: true, warnings: true });
const thing = z.extend(PARTS.thing, { in: z.optional(place), threat: z.optional(threat) });
const things = z.record(id, thing);

const room = fields({
  name,
  /** In a sentence. By default, `the` and its name in lower case. */
  called: z.optional(name),
  aliases: PARTS.room.shape.aliases,
  description: text,
  scenery: PARTS.room.shape.scenery,
  replies,
});

const goal = fields({
  title: name,
  summary: text,
  intro: text,
  in: id,
  before: text,
  things,
  ending: text,
});

/** A use solves it by setting the flag that has its id, unless it is a lock. */
const shared = {
  in: id,
  /** Added to its room's description until it is solved, and from then on. */
  before: z.optional(text),
  after: text,
  things: z.optional(things),
  /** Things that look like its answer. */
  decoys: z.optional(things),
};
const tricky = z.optional(z.boolean());
const puzzle = z.discriminatedUnion('kind', [
  fields({
    kind: z.literal('gate'),
    ...shared,
    tricky,
    refusal: z.optional(text),
    lock: z.optional(lock),
  }),
  fields({ kind: z.literal('keeper'), ...shared, tricky, withheld: text }),
  fields({ kind: z.literal('threat'), ...shared, death: text }),
  fields({ kind: z.literal('riddle'), ...shared, lock }),
]);

export const settingFile = fields({
  start: id,
  /** Sentences for a room's exits, which stand in them as `$ways`. */
  ways: z.array(text).check(z.minLength(1)),
  replies,
  goals: z.record(id, goal),
  rooms: z.record(id, room),
  puzzles: z.record(id, puzzle),
});

export type Setting = z.infer<typeof settingFile>;
export type PieceRoom = z.infer<typeof room>;
export type PieceThing = z.infer<typeof thing>;
export type Goal = z.infer<typeof goal> & { readonly id: string };
export type Puzzle = z.infer<typeof puzzle> & { readonly id: string };

export type RiddleKind = 'loss' | 'rhyme' | 'anagram' | 'meaning';
/** A word of the bank, and the other word that it is made from or rhymes with, if any. */
export type Riddle = readonly [word: string, definition: string, other?: string];

/** All that a setting's days are made of. */
export interface Pieces extends Setting {
  readonly riddles: Readonly<Record<RiddleKind, readonly Riddle[]>>;
}

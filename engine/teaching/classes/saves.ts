// What is stored of a class: by its teacher, by a device that has its link, and by each pupil there.
// Each part says when it was last changed, so that any two copies can be merged.

import * as z from 'zod/mini';
import type { Format } from '../../formats/format';
import { idSchema } from '../../players/folders';
import { OWN_PREFIX } from '../../site';
import { taskSchema } from '../../task';
import { isDate } from '../../words/daily';

/** In seconds since 1970, and later than every change that its device knew of. */
const at = z.number();

const date = z.string().check(z.refine(isDate));

const pupil = z.object({
  id: idSchema,
  name: z.string(),
  /** Empty for a pupil who is in none. */
  group: z.string(),
  at,
  /** They stay in the register, without their name, so that an older copy can't bring them back. */
  isRemoved: z.optional(z.boolean()),
});
export type Pupil = Readonly<z.infer<typeof pupil>>;

/** A copy, so that editing or deleting the teacher's list leaves past weeks as they were. */
const setList = z.object({
  name: z.string(),
  language: z.optional(z.string()),
  clueLanguage: z.optional(z.string()),
  task: z.optional(taskSchema),
  rows: z.array(z.array(z.string())),
  /** Borrowed definitions take too much room in a link, so each device looks them up. */
  borrows: z.optional(z.boolean()),
});
export type SetList = Readonly<z.infer<typeof setList>>;

/** Of those for one week and group, the latest holds. The others stay for their results. */
const assignment = z.object({
  id: idSchema,
  /** Its Monday. */
  week: date,
  /** Empty for everyone whose group has no list of its own. */
  group: z.string(),
  at,
  /** None, where the teacher took a list back. */
  list: z.optional(setList),
  /** The id of the teacher's list. Pupils don't get it. */
  source: z.optional(z.string()),
});
export type Assignment = Readonly<z.infer<typeof assignment>>;

export const classSchema = z.object({
  id: idSchema,
  name: z.string(),
  at,
  pupils: z.array(pupil),
  assignments: z.array(assignment),
});
export type SchoolClass = Readonly<z.infer<typeof classSchema>>;

export const JOINED_CLASS_SAVE: Format<SchoolClass> = { version: 1, schema: classSchema };

const taughtClass = z.extend(classSchema, {
  /** By assignment: its `ClassResults`, deflated, since years of them must fit in storage. */
  sheets: z.record(z.string(), z.object({ count: z.number(), packed: z.string() })),
  /** The passes that the teacher removed, which a tablet may offer again. */
  removed: z.array(z.string()),
  /** The codes that were lately taken in. The pupils' link passes them on to the tablets. */
  receipts: z.array(z.object({ code: z.string(), date })),
});
export type TaughtClass = Readonly<z.infer<typeof taughtClass>>;

export const TAUGHT_CLASS_SAVE: Format<TaughtClass> = { version: 1, schema: taughtClass };

const heldResult = z.object({
  pass: z.string(),
  assignment: z.string(),
  /** The hand-in, as its link has it. */
  code: z.string(),
  /** The codes that it was lately shown in, as a receipt names them. */
  shownIn: z.array(z.string()),
  isCollected: z.optional(z.boolean()),
});
export type HeldResult = Readonly<z.infer<typeof heldResult>>;

/** Who a player is in one class, and what they have finished there. */
const seat = z.object({ pupil: idSchema, results: z.array(heldResult) });
export type Seat = Readonly<z.infer<typeof seat>>;

export const SEAT_SAVE: Format<Seat> = { version: 1, schema: seat };

/** The lists that pupils here have begun, as practice needs them. No menu offers them. */
export const CLASS_LISTS = 'class.lists';

export function taughtName(classId: string): string {
  return `class.taught.${classId}`;
}

export function joinedName(classId: string): string {
  return `class.joined.${classId}`;
}

export function seatName(classId: string): string {
  return `class.seat.${classId}`;
}

export function classListId(classId: string, assignmentId: string): string {
  return `${OWN_PREFIX}class/${classId}/${assignmentId}`;
}

/** Undefined for a list that is no class's. */
export function ownerOfList(listId: string): { classId: string; assignment: string } | undefined {
  const [, , classId, assignmentId] = listId.split('/');
  if (!classId || !assignmentId || listId !== classListId(classId, assignmentId)) return undefined;
  return { classId, assignment: assignmentId };
}

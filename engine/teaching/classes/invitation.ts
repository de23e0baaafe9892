// What the pupils' link holds, in few characters, since it should fit a QR code: no field has a name,
// times count from the class's own, and a pupil's id is left out where their name gives it.

import * as z from 'zod/mini';
import { taskNamed } from '../../task';
import { usualIdOf } from './register';
import { type Assignment, classSchema, type Pupil, type SchoolClass } from './saves';

export interface Invitation {
  readonly school: SchoolClass;
  readonly receipts: readonly string[];
}

const [text, number] = [z.string(), z.number()];
/** Its name, group, time and id. A removed pupil has no name. */
const pupil = z.tuple([text, text, number, text]);
/** Its name, languages, step, prompt, whether it borrows, and a line for each row. */
const list = z.tuple([text, text, text, text, text, z.boolean(), z.array(text)]);
/** Its id, week, group, time and list. */
const assignment = z.tuple([text, text, text, number, z.nullable(list)]);
/** The class's id, name and time, its pupils and assignments, and the receipts. */
const packed = z.tuple([text, text, number, z.array(pupil), z.array(assignment), z.array(text)]);

export function packInvitation({ school, receipts }: Invitation): z.infer<typeof packed> {
  const { id, name, at } = school;
  return [
    id,
    name,
    at,
    school.pupils.map((one) => [
      one.name,
      one.group,
      one.at - at,
      one.id === usualIdOf(one.name) ? '' : one.id,
    ]),
    school.assignments.map((one) => [one.id, one.week, one.group, one.at - at, packList(one)]),
    [...receipts],
  ];
}

export function unpackInvitation(json: unknown): Invitation | undefined {
  const { data } = packed.safeParse(json);
  if (!data) return undefined;
  const [id, name, at, pupils, assignments, receipts] = data;
  const school = classSchema.safeParse({
    id,
    name,
    at,
    pupils: pupils.map((one) => unpackPupil(one, at)),
    assignments: assignments.map((one) => unpackAssignment(one, at)),
  });
  return school.data && { school: school.data, receipts };
}

function packList({ list: set }: Assignment): z.infer<typeof list> | null {
  if (!set) return null;
  const { name, language = '', clueLanguage = '', task, borrows = false } = set;
  const lines = set.rows.map((row) => row.map((cell) => cell.replaceAll('\t', ' ')).join('\t'));
  return [name, language, clueLanguage, task?.step ?? '', task?.prompt ?? '', borrows, lines];
}

function unpackPupil([name, group, after, id]: z.infer<typeof pupil>, at: number): Pupil {
  return {
    id: id || usualIdOf(name),
    name,
    group,
    at: at + after,
    ...(!name && { isRemoved: true }),
  };
}

function unpackAssignment(
  [id, week, group, after, set]: z.infer<typeof assignment>,
  at: number,
): Assignment {
  const slot = { id, week, group, at: at + after };
  if (!set) return slot;
  const [name, language, clueLanguage, step, prompt, borrows, lines] = set;
  const task = taskNamed(step, prompt);
  const details = {
    ...(language && { language }),
    ...(clueLanguage && { clueLanguage }),
    ...(task && { task }),
  };
  const rows = lines.map((line) => line.split('\t'));
  return { ...slot, list: { name, ...details, rows, ...(borrows && { borrows }) } };
}

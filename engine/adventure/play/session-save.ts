// A long game repeats itself, so a save holds each different paragraph once, and for each earlier
// turn only what that turn changed.

import * as z from 'zod/mini';
import { fail, ok, type Result } from '../../result';
import type { Format } from '../../formats/format';
import { NO_MEMORY } from '../parser/intent';
import type { Session } from './session';
import { type Paragraph, PARAGRAPH_KINDS } from '../world/paragraph';
import { startState, type State } from '../world/state';
import { hasId, type Story } from '../world/story';

const names = z.readonly(z.array(z.string()));
const state = z.object({
  room: z.string(),
  visited: names,
  carried: names,
  moved: z.record(z.string(), z.nullable(z.string())),
  flags: names,
  /** Versions 1 and 2 had none. */
  counters: z.optional(z.record(z.string(), z.number())),
  clock: z.number(),
  turns: z.number(),
  ending: z.nullable(z.string()),
  /** Version 1 had none. */
  inside: z.optional(z.record(z.string(), z.string())),
  words: z.optional(z.record(z.string(), z.object({ word: z.string(), definition: z.string() }))),
});

const save = z.object({
  story: z.string(),
  seed: z.string(),
  state,
  /** What to change to go back a turn, newest first. */
  undo: z.array(z.partial(state)),
  paragraphs: z.array(z.object({ kind: z.enum(PARAGRAPH_KINDS), text: z.string() })),
  /** The id, the typed line, and the reply as places in `paragraphs`. */
  entries: z.array(z.readonly(z.tuple([z.number(), z.nullable(z.string()), z.array(z.number())]))),
});
export type AdventureSave = Readonly<z.infer<typeof save>>;

export const ADVENTURE_SAVE: Format<AdventureSave> = { version: 3, schema: save };

export function toSave({ story, seed, state, history, transcript }: Session): AdventureSave {
  const paragraphs: Paragraph[] = [];
  // Keyed by the text alone, whose hash the runtime keeps. The same text has one kind nearly always.
  const places = new Map<string, number>();
  const placeOf = (paragraph: Paragraph): number => {
    const known = places.get(paragraph.text);
    if (known !== undefined && paragraphs[known]?.kind === paragraph.kind) return known;
    places.set(paragraph.text, paragraphs.length);
    return paragraphs.push(paragraph) - 1;
  };
  const entries = transcript.map(
    (entry) => [entry.id, entry.typed, entry.paragraphs.map(placeOf)] as const,
  );
  const undo = history.map((past, turn) => changes(history[turn + 1] ?? state, past)).reverse();
  return { story, seed, state, undo, paragraphs, entries };
}

export function restoreSession(story: Story, save: AdventureSave): Result<Session> {
  if (save.story !== story.id) return fail('This saved game belongs to another story.');
  if (!fits(story, save.state)) {
    return fail('The story has changed, and the place where this game was saved is gone.');
  }
  const state = {
    ...save.state,
    ...withoutRemoved(story, { ...(story.counters && { counters: {} }), ...save.state }),
  };
  const history: State[] = [];
  for (const change of save.undo) {
    const past = { ...(history.at(-1) ?? state), ...withoutRemoved(story, change) };
    if (!fits(story, past)) break;
    history.push(past);
  }
  const transcript = save.entries.map(([id, typed, places]) => ({
    id,
    typed,
    paragraphs: places.flatMap((place) => save.paragraphs[place] ?? []),
  }));
  history.reverse();
  return ok({ story: story.id, seed: save.seed, state, history, memory: NO_MEMORY, transcript });
}

/** A turn keeps the parts of a state that it leaves alone, so identity tells what changed. */
function changes(from: State, to: State): Partial<State> {
  const changed: Record<string, unknown> = {};
  for (const key of Object.keys(to) as (keyof State)[]) {
    if (from[key] !== to[key]) changed[key] = to[key];
  }
  if (from.inside && !to.inside) changed['inside'] = {};
  if (from.counters && !to.counters) changed['counters'] = {};
  return changed;
}

function fits(story: Story, { room, ending }: State): boolean {
  return hasId(story.rooms, room) && (ending === null || hasId(story.endings, ending));
}

/**
 * Forgets what the author has removed, and starts any new counter. A thing left in a removed room
 * turns up at the start.
 */
function withoutRemoved(story: Story, part: Partial<State>): Partial<State> {
  const { visited, carried, moved, counters } = part;
  const isRoom = (id: string): boolean => hasId(story.rooms, id);
  const placed = (room: string | null): string | null =>
    room === null || isRoom(room) ? room : story.start;
  return {
    ...part,
    ...(counters && { counters: { ...startState(story).counters, ...counters } }),
    ...(visited && { visited: visited.filter(isRoom) }),
    ...(carried && { carried: carried.filter((id) => hasId(story.things, id)) }),
    ...(moved && {
      moved: Object.fromEntries(Object.entries(moved).map(([id, room]) => [id, placed(room)])),
    }),
  };
}

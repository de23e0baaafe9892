// A story as the engine plays it and the API serves it: plain JSON, with the author's shorthands
// spelled out.

import { memoized } from '../../memoized';

export const DIRECTIONS = ['n', 'e', 's', 'w'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const DIRECTION_NAMES = { n: 'north', e: 'east', s: 'south', w: 'west' } as const;

export const OPPOSITE = { n: 's', e: 'w', s: 'n', w: 'e' } as const;

export interface Story {
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  readonly intro: string;
  readonly start: string;
  readonly author?: string;
  /** Of the words that its locks name, as a BCP 47 tag. */
  readonly language?: string;
  /** The points for each flag that has any. */
  readonly score?: Readonly<Record<string, number>>;
  /** To idle tries anywhere, where neither the thing nor the room has one. */
  readonly replies?: readonly Reply[];
  /** The story that a win leads on to. */
  readonly next?: string;
  /** What the player starts with, and the part of it that is worn. */
  readonly carrying?: readonly string[];
  readonly wearing?: readonly string[];
  readonly counters?: Readonly<Record<string, Counter>>;
  /** Those of the rooms, then of the things, then of the whole story. */
  readonly events?: readonly StoryEvent[];
  readonly rooms: readonly Room[];
  readonly things: readonly Thing[];
  readonly endings: readonly Ending[];
}

/** A whole number that stays between 0 and `max`. */
export interface Counter {
  readonly start: number;
  readonly max: number;
}

export type Amounts = Readonly<Record<string, number>>;

/** Holds when every flag of `if` is set and none of `unless`, and likewise for what is carried. */
export interface Condition {
  readonly if?: readonly string[];
  readonly unless?: readonly string[];
  readonly count?: { readonly atLeast: number; readonly of: readonly string[] };
  readonly atLeast?: Amounts;
  readonly atMost?: Amounts;
  readonly carrying?: readonly string[];
  readonly without?: readonly string[];
}

/** The first version whose condition holds is the one shown. */
export type Prose = readonly (Condition & { readonly text: string })[];

/** What the story says to a try that changes nothing. */
export interface Reply {
  readonly verbs: readonly string[];
  readonly prose: Prose;
}

export interface Room {
  readonly id: string;
  readonly name: string;
  readonly aliases: readonly string[];
  readonly description: Prose;
  /** Told instead of the description while there is no light. */
  readonly dark?: string;
  /** With none, a dark room is always so. */
  readonly darkWhen?: Condition;
  /** Each floor has a grid of its own. The ground floor is 0. */
  readonly floor?: number;
  readonly exits: Readonly<Partial<Record<Direction, Exit>>>;
  readonly replies: readonly Reply[];
}

/** With no `to` it is always refused, and with a condition it is a door. Nothing need lead back. */
export interface Exit extends Condition {
  readonly to?: string;
  readonly refusal?: string;
  /** Names for the passage, as in `climb the stairs`. */
  readonly aliases?: readonly string[];
  /** Told on the way through. */
  readonly text?: string;
  readonly lock?: Lock;
}

/** Shuts an exit until the player says a word. A room has one at most. */
export interface Lock {
  readonly asks: string;
  readonly opens: string;
  /** With neither, a word is drawn for each game. */
  readonly word?: string;
  /** Digits, or letters and digits, in place of a word. */
  readonly code?: string;
  readonly clue?: string;
  /** A nudge, before the hints begin to uncover it. */
  readonly hint?: string;
  /** The clue is in another language than the word, so nothing in it is blanked. */
  readonly isTranslated?: boolean;
}

export interface Thing {
  readonly id: string;
  readonly name: string;
  readonly aliases: readonly string[];
  /** `a`, `some`, or nothing for a proper name. */
  readonly article: string;
  /** Scenery is left out of lists, since the room's description tells of it. */
  readonly kind: 'portable' | 'fixed' | 'scenery';
  /** Where it starts. With no room, it waits for a use to give or reveal it. */
  readonly in: readonly string[];
  readonly description: Prose;
  /** Verbs that mean using it, as in `blow horn`. */
  readonly verbs: readonly string[];
  readonly uses: readonly Use[];
  readonly replies: readonly Reply[];
  readonly threat?: Threat;
  readonly is?: 'person' | 'animal';
  readonly plural?: boolean;
  /** When it lights the room that it is in. */
  readonly light?: Omit<Condition, 'carrying' | 'without'>;
  /** It opens by a use that sets `flag`, and then things can be put in it. */
  readonly container?: { readonly flag: string };
  /** Things can be put on it. */
  readonly surface?: boolean;
  /** It is worn while `flag` is set, which a use does and letting go of it undoes. */
  readonly wearable?: { readonly flag: string };
  /** Its answers are those of its uses that name the topic. */
  readonly topics?: readonly Topic[];
}

export interface Topic {
  readonly name: string;
  readonly aliases: readonly string[];
}

export interface Effects {
  readonly sets?: readonly string[];
  readonly clears?: readonly string[];
  readonly adds?: Amounts;
  readonly resets?: readonly string[];
  readonly spends?: readonly string[];
  readonly gives?: readonly string[];
  readonly reveals?: readonly string[];
  /** Each thing's next rooms: one, a round that it walks again and again, or none for the player's. */
  readonly moves?: Readonly<Record<string, readonly string[]>>;
  /** The room that the player is moved to. */
  readonly sends?: string;
  readonly ends?: string;
}

/** What uses and events share: effects, and where and when they happen. */
export interface Rule extends Condition, Effects {
  /** Things that must be at hand. */
  readonly with?: readonly string[];
  readonly in?: readonly string[];
  readonly text?: string;
  /** A nudge towards making it happen. */
  readonly hint?: string;
  /** The author's name for the way of losing that it is. */
  readonly meant?: string;
}

/** Which way a use works something that toggles, as in `turn the lamp on` or `take the hat off`. */
export type Way = 'on' | 'off' | 'wear' | 'take off';

/** A use with no effect is a reply to a wrong try, and takes no turn. */
export interface Use extends Rule {
  /** What it is used on, which must be at hand. */
  readonly on?: string;
  /** Verbs that mean doing this to the target, as in `unlock box`. */
  readonly verbs?: readonly string[];
  readonly text: string;
  /** It happens on being asked about this, and on no other use. */
  readonly topic?: string;
  readonly way?: Way;
}

/** One of the seven commands, coming into a room, or the end of any turn. */
export type Trigger = Direction | 'take' | 'drop' | 'use' | 'enter' | 'turn';

export interface StoryEvent extends Rule {
  /** After a trigger that succeeded, in its place, or on its failure. */
  readonly when: 'after' | 'instead' | 'refused';
  readonly triggers: readonly Trigger[];
  /** The thing that is taken, dropped or used, and what it is put on or in. */
  readonly thing?: string;
  readonly on?: string;
  readonly dark?: boolean;
  /** Where the author wrote it. */
  readonly path: readonly (string | number)[];
}

/** Makes a thing deadly until a use spends it. */
export interface Threat {
  readonly blocks: readonly Direction[];
  readonly appears: string;
  /** One for each turn that the player may stay. */
  readonly warnings: readonly string[];
  readonly onPassing: string;
  readonly onStaying: string;
}

export interface Ending {
  readonly id: string;
  readonly outcome: 'won' | 'lost';
  readonly text: string;
}

const placesOf = memoized(
  (items: readonly { readonly id: string }[]) => new Map(items.map(({ id }, at) => [id, at])),
);

export function hasId(items: readonly { readonly id: string }[], id: string): boolean {
  return placesOf(items).has(id);
}

/** For ids that come from the story or from a state of it, which loading has checked. */
export function byId<T extends { readonly id: string }>(items: readonly T[], id: string): T {
  const found = items[placesOf(items).get(id) ?? -1];
  if (!found) throw new Error(`The story has no "${id}".`);
  return found;
}

/** A story's events, and the uses of all its things. */
export function rulesIn({ things, events = [] }: Story): Rule[] {
  return [...things.flatMap(({ uses }) => uses), ...events];
}

/** Events that follow every turn. Only where there are any does waiting take a turn. */
export function isClock({ triggers }: StoryEvent): boolean {
  return triggers.includes('turn');
}

export function isAlways(condition: Condition): boolean {
  const { if: needed, unless, count, atLeast, atMost, carrying, without } = condition;
  return (needed ?? unless ?? count ?? atLeast ?? atMost ?? carrying ?? without) === undefined;
}

export interface Side {
  readonly direction: Direction;
  readonly exit: Exit;
}

export interface Passage {
  readonly direction: Direction;
  readonly to: string;
}

/** All of a room's exits, clockwise from the north. */
export function sidesOf({ exits }: Room): Side[] {
  return DIRECTIONS.flatMap((direction) => {
    const exit = exits[direction];
    return exit ? { direction, exit } : [];
  });
}

/** The exits of a room that lead somewhere, be they open or shut. */
export function passagesOf({ rooms }: Story, room: string): readonly (Side & Passage)[] {
  return passagesFrom(byId(rooms, room));
}

const passagesFrom = memoized((room: Room) =>
  sidesOf(room).flatMap(({ direction, exit }) => (exit.to ? { direction, exit, to: exit.to } : [])),
);

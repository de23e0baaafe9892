// A story as the engine plays it and the API serves it: plain JSON, with the author's shorthands
// spelled out. Flags are only ever set and things come into play once, which keeps a search small.

export const DIRECTIONS = ['n', 'e', 's', 'w'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const DIRECTION_NAMES = { n: 'north', e: 'east', s: 'south', w: 'west' } as const;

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
  readonly rooms: readonly Room[];
  readonly things: readonly Thing[];
  readonly endings: readonly Ending[];
}

/** Holds when every flag of `if` is set and none of `unless`, and likewise for what is carried. */
export interface Condition {
  readonly if?: readonly string[];
  readonly unless?: readonly string[];
  readonly count?: { readonly atLeast: number; readonly of: readonly string[] };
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
  readonly exits: Readonly<Partial<Record<Direction, Exit>>>;
  readonly replies: readonly Reply[];
}

/** With no `to` it is always refused, and with a condition it is a door. Nothing need lead back. */
export interface Exit extends Omit<Condition, 'unless'> {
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
  readonly light?: Pick<Condition, 'if' | 'unless'>;
  /** It opens by a use that sets `flag`, and then things can be put in it. */
  readonly container?: { readonly flag: string };
  /** Its answers are those of its uses that name the topic. */
  readonly topics?: readonly Topic[];
}

export interface Topic {
  readonly name: string;
  readonly aliases: readonly string[];
}

/** A use with no effect is a reply to a wrong try, and takes no turn. */
export interface Use extends Condition {
  /** What it is used on, which must be at hand, as must everything in `with`. */
  readonly on?: string;
  readonly with?: readonly string[];
  readonly in?: readonly string[];
  /** Verbs that mean doing this to the target, as in `unlock box`. */
  readonly verbs?: readonly string[];
  readonly text: string;
  readonly sets?: readonly string[];
  readonly spends?: readonly string[];
  readonly gives?: readonly string[];
  readonly reveals?: readonly string[];
  readonly ends?: string;
  /** A nudge towards this use. */
  readonly hint?: string;
  /** It happens on being asked about this, and on no other use. */
  readonly topic?: string;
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

export function hasId(items: readonly { readonly id: string }[], id: string): boolean {
  return items.some((item) => item.id === id);
}

/** For ids that come from the story or from a state of it, which loading has checked. */
export function byId<T extends { readonly id: string }>(items: readonly T[], id: string): T {
  const found = items.find((item) => item.id === id);
  if (!found) throw new Error(`The story has no "${id}".`);
  return found;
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
export function passagesOf({ rooms }: Story, room: string): (Side & Passage)[] {
  return sidesOf(byId(rooms, room)).flatMap(({ direction, exit }) =>
    exit.to ? { direction, exit, to: exit.to } : [],
  );
}

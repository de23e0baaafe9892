import { randomItem, sample, seededRandom } from '../../../random';
import {
  type Direction,
  DIRECTIONS,
  type Exit,
  type Story,
  type Thing,
  type Use,
  OPPOSITE,
} from '../../world/story';

const FLAGS = ['red', 'green'];

/** A story of a few rooms, with all that can spoil a game: small enough for a full search. */
export function smallStory(seed: string): Story {
  const random = seededRandom(seed);
  const chance = (odds: number) => random() < odds;
  const pick = <T>(items: readonly T[]) => randomItem(items, random)!;
  const maybe = <T>(odds: number, items: readonly T[]) =>
    chance(odds) ? [pick(items)] : undefined;

  const roomIds = ['hall', 'yard', 'den', 'loft'].slice(0, pick([2, 3, 3, 4, 4]));
  const exits = roomIds.map((): Partial<Record<Direction, Exit>> => ({}));
  const join = (from: number, to: number) => {
    const way = pick(DIRECTIONS.filter((one) => !exits[from]![one]));
    const hasLock = Object.values(exits[from]!).some((exit) => exit.lock);
    const lock = !hasLock && chance(0.08) ? { asks: 'Word?', opens: 'Yes.' } : undefined;
    if (!way) return;
    exits[from]![way] = { to: roomIds[to], if: maybe(0.15, FLAGS), lock };
    if (chance(0.75)) exits[to]![OPPOSITE[way]] ??= { to: roomIds[from], if: maybe(0.1, FLAGS) };
  };
  for (let room = 1; room < roomIds.length; room++) join(Math.floor(random() * room), room);
  if (chance(0.5)) join(roomIds.length - 1, 0);

  const portables = ['key', 'rope', 'lamp'].slice(0, pick([1, 2, 3, 3]));
  const threats = ['ogre', 'wolf'].slice(0, pick([0, 1, 1, 2]));
  const ids = [...portables, 'lever', ...threats];
  const hidden = ids.filter((id) => id !== 'key' && chance(0.25));
  const gifts = hidden.filter((id) => portables.includes(id));
  const use = (owner: string, ends: string | undefined): Use => ({
    text: 'Done.',
    on: maybe(
      0.5,
      ids.filter((id) => id !== owner),
    )?.[0],
    with: maybe(0.15, portables),
    in: maybe(0.3, roomIds),
    if: maybe(0.2, FLAGS),
    unless: maybe(0.15, FLAGS),
    sets: maybe(0.5, FLAGS),
    spends: sample([owner, ...ids, ...threats], pick([0, 0, 1, 1, 2]), random),
    gives: gifts.length > 0 ? maybe(0.3, gifts) : undefined,
    reveals: hidden.length > 0 ? maybe(0.5, hidden) : undefined,
    ends,
  });
  const winner = pick([...portables, 'lever']);
  const thing = (id: string): Thing => ({
    id,
    name: id,
    aliases: [],
    article: 'a',
    kind: portables.includes(id) ? 'portable' : 'fixed',
    in: hidden.includes(id) ? [] : [pick(roomIds)],
    description: [],
    verbs: [],
    replies: [],
    uses: [
      ...Array.from({ length: pick([0, 1, 1, 2]) }, () => use(id, maybe(0.05, ['fell'])?.[0])),
      ...(id === winner ? [use(id, 'won')] : []),
    ],
    threat: threats.includes(id)
      ? {
          blocks: sample(DIRECTIONS, pick([0, 1, 2, 3]), random),
          appears: 'It is here.',
          warnings: Array<string>(pick([1, 2, 3])).fill('Beware.'),
          onPassing: 'caught',
          onStaying: 'eaten',
        }
      : undefined,
  });
  return {
    id: 'small',
    title: 'Small',
    summary: 'Small.',
    intro: 'Win.',
    start: 'hall',
    rooms: roomIds.map((id, index) => ({
      id,
      name: id,
      aliases: [],
      description: [],
      exits: exits[index]!,
      replies: [],
    })),
    things: ids.map(thing),
    endings: ['won', 'fell', 'caught', 'eaten'].map((id) => ({
      id,
      outcome: id === 'won' ? 'won' : 'lost',
      text: 'The end.',
    })),
  };
}

/** The same, with darkness, topics, a container, a score and the further conditions. */
export function richStory(seed: string): Story {
  const story = smallStory(seed);
  const random = seededRandom(`rich ${seed}`);
  const chance = (odds: number) => random() < odds;
  const portables = story.things.filter(({ kind }) => kind === 'portable').map(({ id }) => id);
  const thing = (odds: number) => (chance(odds) ? sample(portables, 1, random) : undefined);
  const conditions = () => ({
    carrying: thing(0.15),
    without: thing(0.12),
    count: chance(0.1) ? { atLeast: chance(0.7) ? 1 : 2, of: FLAGS } : undefined,
  });
  const exitOf = (exit: Exit): Exit => ({
    ...exit,
    ...conditions(),
    lock: exit.lock && { ...exit.lock, word: 'Sesame', clue: 'A seed' },
  });
  const rooms = story.rooms.map((room) => ({
    ...room,
    dark: chance(0.3) ? 'Dark.' : undefined,
    exits: Object.fromEntries(Object.entries(room.exits).map(([way, exit]) => [way, exitOf(exit)])),
  }));
  const things = story.things.map((one): Thing => {
    const talks = one.id === 'lever' && chance(0.5);
    return {
      ...one,
      light: chance(0.4)
        ? chance(0.6)
          ? {}
          : { [chance(0.5) ? 'if' : 'unless']: ['red'] }
        : undefined,
      container: one.id === 'lever' && chance(0.3) ? { flag: 'green' } : undefined,
      topics: talks ? [{ name: 'news', aliases: [] }] : undefined,
      uses: one.uses.map((use) => ({
        ...use,
        ...conditions(),
        topic: talks && chance(0.6) ? 'news' : undefined,
      })),
    };
  });
  return { ...story, rooms, things, score: { red: 1, green: 2 } };
}

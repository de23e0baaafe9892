import { randomItem, sample, seededRandom } from '../../../random';
import {
  type Condition,
  DIRECTIONS,
  type Effects,
  type Exit,
  type Room,
  type Story,
  type StoryEvent,
  type Thing,
  type Trigger,
  type Use,
} from '../../world/story';

function diceFor(seed: string) {
  const random = seededRandom(seed);
  const chance = (odds: number) => random() < odds;
  const pick = <T>(items: readonly T[]) => randomItem(items, random)!;
  const maybe = <T>(odds: number, items: readonly T[]) =>
    items.length > 0 && chance(odds) ? [pick(items)] : undefined;
  return { random, chance, pick, maybe };
}

function thingOf(
  id: string,
  kind: Thing['kind'],
  room: string | undefined,
  more: Partial<Thing> = {},
): Thing {
  const names = { id, name: id, aliases: [], article: 'a' };
  return {
    ...names,
    kind,
    in: room ? [room] : [],
    description: [],
    verbs: [],
    replies: [],
    uses: [],
    ...more,
  };
}

/** Puzzles that have little or nothing to do with each other, which is where orders are left out. */
export function puzzleStory(seed: string): Story {
  const { random, chance, pick, maybe } = diceFor(`puzzles ${seed}`);
  const ids = ['hall', 'yard', 'den'];
  const flags = ['red', 'green', 'blue'];
  const things = flags.flatMap((flag, at): Thing[] => {
    const [tool, target] = [['key', 'rope', 'lamp'][at]!, ['lever', 'ogre', 'wolf'][at]!];
    const use: Use = {
      text: 'Done.',
      sets: [flag],
      if: maybe(0.1, flags),
      unless: maybe(0.06, flags),
    };
    if (chance(0.35)) return [thingOf(target, 'fixed', pick(ids), { uses: [use] })];
    const threat = {
      blocks: sample(DIRECTIONS, pick([0, 1]), random),
      appears: 'It is here.',
      warnings: ['Beware.'],
      onPassing: 'caught',
      onStaying: pick(['eaten', 'fell']),
    };
    const spends = [...(maybe(0.5, [tool]) ?? []), ...(maybe(0.5, [target]) ?? [])];
    const uses = [{ ...use, on: target, spends: spends.length > 0 ? spends : undefined }];
    return [
      thingOf(tool, 'portable', pick(ids), { uses, light: at === 2 ? {} : undefined }),
      thingOf(target, 'fixed', pick(ids), { threat: at > 0 && chance(0.4) ? threat : undefined }),
    ];
  });
  const door = (to: string): Exit => ({ to, if: maybe(0.12, flags) });
  const lock = chance(0.2) ? { asks: 'Word?', opens: 'Yes.' } : undefined;
  const exits: Room['exits'][] = [
    { e: { ...door('yard'), lock } },
    { w: chance(0.9) ? door('hall') : undefined, e: door('den') },
    {
      w: chance(0.9) ? door('yard') : undefined,
      n: { to: 'loft', if: sample(flags, pick([2, 3, 3]), random) },
    },
    chance(0.5) ? { s: { to: 'den' } } : {},
  ];
  const winning: Use = { text: 'Done.', ends: 'won', if: maybe(0.3, flags) };
  return {
    id: 'puzzles',
    title: 'Puzzles',
    summary: 'Small.',
    intro: 'Win.',
    start: 'hall',
    rooms: [...ids, 'loft'].map((id, at) => ({
      id,
      name: id,
      aliases: [],
      description: [],
      exits: Object.fromEntries(Object.entries(exits[at]!).filter(([, exit]) => exit)),
      replies: [],
      dark: at > 0 && chance(0.08) ? 'Dark.' : undefined,
    })),
    things: [...things, thingOf('bell', 'fixed', 'loft', { uses: [winning] })],
    endings: ['won', 'fell', 'caught', 'eaten'].map((id) => ({
      id,
      outcome: id === 'won' ? 'won' : 'lost',
      text: 'The end.',
    })),
  };
}

/** The same story with a few of: events, a counter, a switch, something to wear and a surface. */
export function lively(story: Story, seed: string): Story {
  const { random, chance, pick, maybe } = diceFor(`lively ${seed}`);
  const rooms = story.rooms.map(({ id }) => id);
  const ids = story.things.map(({ id }) => id);
  const portables = story.things.filter(({ kind }) => kind === 'portable').map(({ id }) => id);
  const [hat] = maybe(0.2, portables) ?? [];
  const [hasSwitch, hasShelf] = [chance(0.35), chance(0.2)];
  const flags = ['red', 'green', ...(hasSwitch ? ['on', 'on'] : [])];
  const readable = [...flags, ...(hat ? [`${hat}-worn`] : [])];

  const condition = (odds: number): Condition => ({
    if: maybe(2 * odds, readable),
    unless: maybe(odds, readable),
    atLeast: chance(odds) ? { fuse: pick([1, 2]) } : undefined,
    atMost: chance(odds) ? { fuse: pick([0, 1]) } : undefined,
    carrying: maybe(odds / 2, portables),
    without: maybe(odds / 2, portables),
  });
  const effect = (): Effects =>
    pick<() => Effects>([
      () => ({ sets: [pick(flags)] }),
      () => ({ sets: [pick(flags)] }),
      () => ({ clears: [pick(flags)] }),
      () => ({ adds: { fuse: pick([1, 1, -1]) } }),
      () => ({ adds: { fuse: 1 } }),
      () => ({ resets: ['fuse'] }),
      () => ({ sends: pick(rooms) }),
      () => ({ moves: { [pick(ids)]: sample(rooms, pick([0, 1, 2, 2]), random) } }),
      () => ({ spends: [pick(ids)] }),
      () => ({ ends: 'fell', atLeast: { fuse: 2 } }),
    ])();
  const meant = () => (chance(0.2) ? 'a blunder' : undefined);
  const event = (): StoryEvent => {
    const when = pick(['after', 'after', 'after', 'instead', 'refused'] as const);
    const kinds: Trigger[][] = [
      [pick(DIRECTIONS)],
      [...DIRECTIONS],
      ['take'],
      ['drop'],
      ['use'],
      ['take', 'drop', 'use'],
    ];
    const triggers = pick(
      when === 'after'
        ? [...kinds, ['enter'], ['enter'], ['enter', 'turn'], ['turn'], ['turn'], ['turn']]
        : kinds,
    ) as Trigger[];
    const isHandling = ['take', 'drop', 'use'].includes(triggers[0]!);
    return {
      when,
      triggers,
      path: [],
      thing: isHandling ? maybe(0.6, ids)?.[0] : undefined,
      on: hasShelf && triggers.join() === 'drop' ? 'shelf' : undefined,
      in: maybe(0.5, rooms),
      with: maybe(0.08, ids),
      dark: chance(0.08) ? chance(0.7) : undefined,
      text: 'It happens.',
      meant: meant(),
      ...condition(0.12),
      ...(chance(0.9) ? effect() : {}),
    };
  };
  const clock = (): StoryEvent[] => {
    const ticking = {
      when: 'after',
      triggers: ['turn'],
      path: [],
      if: [pick(flags)],
      meant: chance(0.4) ? 'the fuse' : undefined,
    } as const;
    const end = pick<Effects>([
      { ends: 'fell' },
      { clears: ticking.if, resets: ['fuse'] },
      effect(),
    ]);
    return [
      { ...ticking, adds: { fuse: 1 } },
      { ...ticking, atLeast: { fuse: 2 }, ...end },
    ];
  };

  const toggles = (flag: string, carrying?: string[]): Use[] => [
    { carrying, way: carrying ? 'wear' : 'on', sets: [flag], text: 'On.' },
    { carrying, way: carrying ? 'take off' : 'off', clears: [flag], text: 'Off.' },
  ];
  const carrying = story.things
    .filter((one) => one.kind === 'portable' && one.in.length > 0 && chance(0.15))
    .map(({ id }) => id);
  const things = story.things.map((thing): Thing => {
    const uses = thing.uses.map((use) =>
      chance(0.12) ? { ...use, ...effect(), meant: meant() } : use,
    );
    const flag = `${thing.id}-worn`;
    return {
      ...thing,
      in: carrying.includes(thing.id) ? [] : thing.in,
      uses: thing.id === hat ? [...uses, ...toggles(flag, [hat])] : uses,
      wearable: thing.id === hat ? { flag } : undefined,
    };
  });
  if (hasSwitch) things.push(thingOf('switch', 'fixed', pick(rooms), { uses: toggles('on') }));
  if (hasShelf) things.push(thingOf('shelf', 'fixed', pick(rooms), { surface: true }));
  const events = [
    ...Array.from({ length: pick([0, 1, 1, 2, 3]) }, event),
    ...(chance(0.3) ? clock() : []),
  ];
  const [walker] =
    maybe(
      0.3,
      ids.filter((id) => !portables.includes(id)),
    ) ?? [];
  if (walker) {
    const round = Array.from({ length: pick([2, 2, 3]) }, () => pick(rooms));
    const moves = { [walker]: round };
    events.push({ when: 'after', triggers: ['turn'], path: [], unless: maybe(0.3, flags), moves });
  }
  const doorOf = (exit: Exit): Exit => {
    if (hasSwitch && chance(0.15)) return { ...exit, [chance(0.7) ? 'if' : 'unless']: ['on'] };
    return chance(0.06) ? { ...exit, ...condition(0.25) } : exit;
  };
  return {
    ...story,
    carrying,
    wearing: carrying.filter((id) => id === hat),
    counters: { fuse: { start: 0, max: 2 } },
    events: events.length > 0 ? events : undefined,
    rooms: story.rooms.map((room) => ({
      ...room,
      ...(chance(0.07) && { dark: 'Dark.', darkWhen: condition(0.3) }),
      floor: pick([0, 0, 1]),
      exits: Object.fromEntries(
        Object.entries(room.exits).map(([way, exit]) => [way, doorOf(exit)]),
      ),
    })),
    things,
  };
}

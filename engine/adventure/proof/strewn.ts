// A tidy search carries its plain things along, though a player might have dropped them anywhere.
// This shows that it makes no difference, if it can: wherever things may lie, the player can go and
// gather them all with empty hands, and still win.

import { placed } from '../world/effects';
import { isDark, type State } from '../world/state';
import { byId, hasId, type Thing } from '../world/story';
import { partnersOf } from '../world/use';
import type { Link, Position } from './graph';
import {
  isExact,
  isHandlingIdle,
  type Model,
  thingsInReach,
  thingsThatMatter,
  zoneOf,
} from './positions';
import { isPlain } from './rules';
import { CARRIED } from './states';

/** A bit for each pair of a thing and a room in which it may lie. */
type Litter = bigint;

export function canAlwaysGather(model: Model, positions: readonly Position[]): boolean {
  const { rooms } = model.story;
  const winnable = new Set(positions.filter(({ distance }) => distance < Infinity));
  const byRooms = new Map<bigint, Position[]>();
  for (const [position, litter] of litterOf(model, winnable)) {
    const mask = foldedRooms(model, litter);
    const alike = byRooms.get(mask) ?? [];
    byRooms.set(mask, alike);
    alike.push(position);
  }
  const bare = new Set(
    [...winnable].flatMap(({ links }) => links.filter((link) => needsNothing(model, link))),
  );
  return [...byRooms].every(([mask, littered]) => {
    const strewn = rooms.filter((_, at) => (mask >> BigInt(at)) & 1n).map(({ id }) => id);
    const safe = gatherers(model, winnable, bare, strewn);
    // Picking a thing up where that has effects of its own is a move that the search never tried.
    return littered.every(
      (one) =>
        safe.has(one) && (!strewn.includes(one.state.room) || isHandlingIdle(model, one.state)),
    );
  });
}

/** Where things may lie, of each position in which any may. */
function litterOf(model: Model, winnable: ReadonlySet<Position>): Map<Position, Litter> {
  const { rooms } = model.story;
  const roomBits = new Map(rooms.map(({ id }, at) => [id, 1n << BigInt(at)]));
  const maskOf = (ids: readonly string[]): bigint =>
    ids.reduce((mask, id) => mask | (roomBits.get(id) ?? 0n), 0n);
  const everywhere = maskOf([...roomBits.keys()]);
  const spread = (things: readonly Thing[], mask: bigint): Litter =>
    things.reduce(
      (all, one) => all | (mask << BigInt(model.portables.indexOf(one) * rooms.length)),
      0n,
    );
  const known = new Map<Position, { atStake: Thing[]; kept: Litter }>();
  const stakesOf = (position: Position): { atStake: Thing[]; kept: Litter } => {
    const found = known.get(position);
    if (found) return found;
    const { state } = position;
    const [matter, exact] = [thingsThatMatter(model, state), isExact(model, state)];
    const atStake = thingsInReach(model, state).filter(
      (one) =>
        matter.has(one) && isPlain(model, one, state) && (!exact || state.carried.includes(one.id)),
    );
    // What lies in a zone is as good as carried.
    const kept = spread(atStake, everywhere & ~(exact ? 0n : maskOf(zoneOf(model, state))));
    known.set(position, { atStake, kept });
    return { atStake, kept };
  };

  const litter = new Map<Position, Litter>();
  const due = new Set([...winnable].filter(({ links }) => links.some(({ strews }) => strews)));
  // What the search has picked up for free may still lie where it was.
  for (const position of due) {
    const { atStake, kept } = stakesOf(position);
    const here = spread(atStake, maskOf([position.state.room])) & kept;
    if (here > 0n) litter.set(position, here);
  }
  for (const from of due) {
    due.delete(from);
    const { atStake } = stakesOf(from);
    for (const { to, strews = [], room, command } of from.links) {
      if (to.state.ending !== null || !winnable.has(to)) continue;
      const exit = command.verb === 'go' ? byId(rooms, room).exits[command.direction] : undefined;
      const hasPassed =
        to.state.room !== room && !model.story.events?.some(({ when }) => when !== 'after');
      const held = atStake.filter(({ id }) => hasPassed && exit?.carrying?.includes(id));
      const flowing =
        ((litter.get(from) ?? 0n) | spread(atStake, maskOf(strews))) & ~spread(held, everywhere);
      const before = litter.get(to) ?? 0n;
      const now = before | (flowing & stakesOf(to).kept);
      if (now === before) continue;
      litter.set(to, now);
      due.add(to);
    }
  }
  return litter;
}

function foldedRooms({ story }: Model, litter: Litter): bigint {
  const width = story.rooms.length;
  let mask = 0n;
  for (let rest = litter; rest > 0n; rest >>= BigInt(width)) mask |= BigInt.asUintN(width, rest);
  return mask;
}

/** Whether a player who holds no plain thing could make this move too. */
function needsNothing(model: Model, { from, room, command, placing, rules, clock }: Link): boolean {
  const { story } = model;
  const exit = command.verb === 'go' ? byId(story.rooms, room).exits[command.direction] : undefined;
  const needed = [
    ...Object.keys(placing).filter((id) => placing[id] !== CARRIED),
    ...(exit?.carrying ?? []),
    ...rules.flatMap((rule) => [...partnersOf(rule), ...(rule.carrying ?? [])]),
    ...('thing' in command ? [command.thing] : []),
  ];
  const isWasteful = clock > 0 && !isExact(model, from.state);
  return (
    !isWasteful &&
    !('thing' in command && isDarkWithoutPlain(model, { ...from.state, room })) &&
    !needed.some(
      (id) => hasId(story.things, id) && isPlain(model, byId(story.things, id), from.state),
    )
  );
}

function isDarkWithoutPlain(model: Model, state: State): boolean {
  if (!model.darkRooms.has(state.room)) return false;
  const lamps = model.gear.filter((one) => one.light && isPlain(model, one, state));
  return isDark(
    model.story,
    lamps.reduce((now, { id }) => placed(model.story, now, id, null), state),
  );
}

/** The positions from which bare moves lead to a win, or through all these rooms and on to one. */
function gatherers(
  model: Model,
  winnable: ReadonlySet<Position>,
  bare: ReadonlySet<Link>,
  rooms: readonly string[],
): Set<Position> {
  const leadingTo = (goals: readonly Position[], within: ReadonlySet<Position>): Set<Position> => {
    const found = new Set(goals);
    for (const { sources } of found) {
      for (const link of sources) if (bare.has(link) && within.has(link.from)) found.add(link.from);
    }
    return found;
  };
  const won = [...winnable].filter(({ state }) => state.ending !== null);
  const picksUpIn = (
    room: string,
    { state, links }: Position,
    within: ReadonlySet<Position>,
  ): boolean => {
    if (state.ending !== null) return true;
    if (!isExact(model, state)) return zoneOf(model, state).includes(room);
    const waits = links.some(({ command, to }) => command.verb === 'wait' && within.has(to));
    return state.room === room && waits && isHandlingIdle(model, state);
  };
  let within = new Set(winnable);
  for (let size = Infinity; within.size < size;) {
    size = within.size;
    for (const room of rooms) {
      const left = within;
      within = leadingTo(
        [...left].filter((one) => picksUpIn(room, one, left)),
        left,
      );
    }
  }
  return leadingTo([...won, ...within], winnable);
}

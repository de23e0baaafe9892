// Partial-order reduction. A move that is harmless, and that the player can never lose the chance to
// make, may as well be made first: every win, dead end and ending that lies beyond the other orders
// lies beyond this one too. So a hundred independent puzzles take a hundred positions.

import { memoized } from '../../memoized';
import { lockOf } from '../world/locks';
import { isIn, type State, threatsOf } from '../world/state';
import { byId, type Room, type Thing } from '../world/story';
import {
  answersAt,
  type Attempt,
  lightFor,
  readyActions,
  risksAt,
  type Stand,
  standOf,
  usesAt,
} from './attempts';
import { type Deed, isHarmless, twinsOf } from './harmless';
import { maySpoil, mayStray } from './hazards';
import { type Move, movesFrom, movesOf } from './moves';
import { type Outlook, outlookOf } from './outlook';
import { isExact, type Model, thingsWorthHandling } from './positions';
import { isAlwaysPlain, isPinned, isUnfound } from './rules';
import { withoutMootFlags } from './switches';

/** One sure move, if there is any, and otherwise all. */
export function fewestMovesFrom(model: Model, state: State): Iterable<Move> {
  const isOpen = state.ending === null && !isExact(model, state);
  return (
    (isOpen && sureMovesFrom(standOf(model, withoutMootFlags(model, state)))) ||
    movesFrom(model, state)
  );
}

interface Candidate {
  readonly deed: Deed;
  readonly attempts: () => readonly Attempt[];
}

function sureMovesFrom(stand: Stand): Move[] | undefined {
  const { model, laden } = stand;
  const candidates = candidatesIn(stand).filter(
    ({ deed }) =>
      isHarmless(model, deed, laden) && !deed.needs.some((thing) => isPinned(model, thing, laden)),
  );
  let hasTriedAll = false;
  for (const { deed, attempts } of candidates) {
    const [move] = attempts().flatMap((attempt) => [...movesOf(stand, attempt)]);
    // An event may have answered in its place, as when it fails in the dark.
    if (
      !move ||
      model.story.events?.some((one) => one.when !== 'after' && move.rules.includes(one))
    )
      continue;
    const outlook = outlookWithout(stand, [deed]);
    if (mayStray(model, laden, outlook)) {
      // Where a player can stray without doing any of them, the others need no trying.
      const all = candidates.map((one) => one.deed);
      if (!hasTriedAll && mayStray(model, laden, outlookWithout(stand, all))) break;
      hasTriedAll = true;
    } else if (!maySpoil(model, outlook, deed)) {
      const deaths = deathsBefore(stand, deed, outlook);
      if (deaths) return [move, ...deaths];
    }
  }
  return undefined;
}

/** The nearest first, which makes for a shorter way to a win. */
function candidatesIn(stand: Stand): Candidate[] {
  const { model, laden, zone } = stand;
  const steps = model.routesOf(laden).steps(laden.room);
  const rooms = [...zone].sort((one, other) => (steps.get(one) ?? 0) - (steps.get(other) ?? 0));
  const actions = readyActions(stand);
  const unfound = thingsWorthHandling(model, laden).filter((one) => isUnfound(model, one, laden));
  return rooms.flatMap((room, nearness) => [
    ...answersAt(model, { ...laden, room }).map((attempt) => ({
      deed: openingOf(byId(model.story.rooms, room)),
      attempts: () => [attempt],
    })),
    ...actions
      .filter((action) => action.rooms?.includes(room) ?? nearness === 0)
      .map((deed) => ({
        deed,
        attempts: () =>
          (deed.rooms ? [room] : rooms).flatMap((one) => usesAt(stand, deed, one)).slice(0, 1),
      })),
    ...unfound
      .filter((thing) => thing.in[0] === room && isAlwaysPlain(model, thing))
      .map((thing) => ({
        deed: findingOf(thing),
        attempts: (): Attempt[] => [
          { room, command: { verb: 'take', thing: thing.id }, placing: lightFor(stand, room) },
        ],
      })),
  ]);
}

const openingOf = memoized((room: Room): Deed => ({
  use: { sets: [lockOf(room)?.flag ?? ''] },
  needs: [],
}));
const findingOf = memoized((thing: Thing): Deed => ({ use: {}, needs: [thing], rooms: thing.in }));

function outlookWithout({ model, laden }: Stand, deeds: readonly Deed[]): Outlook {
  const actions = new Set(deeds.flatMap((deed) => twinsOf(model, deed)));
  const locks = new Set(deeds.flatMap(({ use, needs }) => (needs.length === 0 && use.sets) || []));
  return outlookOf(model, laden, { actions, locks });
}

/**
 * A deed that spends a threat, or what a turn could be wasted on, takes deaths away, so the proof
 * tries those first. Undefined if one of them can't be tried from here.
 */
function deathsBefore(stand: Stand, { use, needs }: Deed, { rooms }: Outlook): Move[] | undefined {
  const { model, laden, zone } = stand;
  const spent = needs.filter(({ id }) => use.spends?.includes(id));
  const isWasterSpent = spent.some(({ kind }) => kind === 'portable');
  const threats = threatsOf(model.story).filter((threat) =>
    isWasterSpent ? [...rooms].some((room) => isIn(threat, room, laden)) : spent.includes(threat),
  );
  if (!model.triesHarm || threats.length === 0) return [];
  const lacking = new Set(threats.map(({ threat }) => threat?.onStaying));
  const deaths: Move[] = [];
  for (const room of zone) {
    const there = { ...laden, room };
    const here = threats.filter((threat) => isIn(threat, room, laden));
    if (!here.some((one) => spent.includes(one) || lacking.has(one.threat?.onStaying))) continue;
    const moves = [...risksAt(stand, there)].flatMap((attempt) => [...movesOf(stand, attempt)]);
    for (const move of moves.filter(({ result }) => result.ending !== null)) {
      lacking.delete(move.result.ending ?? '');
      deaths.push(move);
    }
  }
  return lacking.size === 0 ? deaths : undefined;
}

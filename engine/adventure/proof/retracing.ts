// Whether each step that a player might take can be walked back. A door on the way back is sure to
// be open if the player can't have come this far without opening it.

import { lockOf } from '../world/locks';
import { flagsHold, isIn, type State, threatsOf } from '../world/state';
import { byId } from '../world/story';
import { thingsAskedAbout, writtenBy } from './names';
import type { Crossing, Outlook } from './outlook';
import { type Model, zoneOf } from './positions';

/** Something that an exit needs: a flag that is set or not, a threat that has gone, or a count. */
interface Fact {
  readonly name: string;
  /** It holds now, and nothing can change that. */
  readonly isSure: boolean;
  readonly holdsNow: boolean;
  /** Whether a switch in this room could undo it. */
  readonly isAtRiskIn: (room: string) => boolean;
}

interface Step {
  readonly from: string;
  readonly to: string;
  /** What it needs, but for what is sure. */
  readonly facts: readonly Fact[];
  /** Taking it once says nothing about the next time. */
  readonly isFickle: boolean;
}

/** Holds only if nothing but a switch can shut a door again. */
export function canRetrace(model: Model, state: State, outlook: Outlook): boolean {
  const steps = outlook.exits.map((crossing) => stepOf(model, state, outlook, crossing));
  const stepsFrom = new Map([...outlook.rooms].map((room): [string, Step[]] => [room, []]));
  for (const step of steps) stepsFrom.get(step.from)?.push(step);
  const known = factsByRoom(zoneOf(model, state), steps, stepsFrom);

  return steps.every(({ from, to, facts }) => {
    const held = [...(known.get(from) ?? []), ...facts].map(({ name }) => name);
    const reached = new Set([to]);
    for (const room of reached) {
      for (const back of stepsFrom.get(room) ?? []) {
        if (!back.isFickle && back.facts.every(({ name }) => held.includes(name)))
          reached.add(back.to);
      }
      if (reached.has(from)) return true;
    }
    return false;
  });
}

/** What holds in each room, whichever way the player has come there from the zone. */
function factsByRoom(
  zone: readonly string[],
  steps: readonly Step[],
  stepsFrom: ReadonlyMap<string, readonly Step[]>,
): Map<string, Fact[]> {
  const known = new Map<string, Fact[]>();
  const due = new Set<string>();
  const arrive = (room: string, facts: readonly Fact[]): void => {
    const before = known.get(room);
    const kept = (before ?? facts).filter(
      (fact) => !fact.isAtRiskIn(room) && facts.some(({ name }) => name === fact.name),
    );
    if (kept.length === before?.length) return;
    known.set(room, kept);
    due.add(room);
  };
  const now = steps.flatMap(({ facts }) => facts.filter(({ holdsNow }) => holdsNow));
  for (const room of zone) arrive(room, now);
  for (const room of due) {
    due.delete(room);
    for (const { to, facts } of stepsFrom.get(room) ?? [])
      arrive(to, [...(known.get(room) ?? []), ...facts]);
  }
  return known;
}

function stepOf(
  { story, fleeting }: Model,
  state: State,
  { actions }: Outlook,
  { room, side }: Crossing,
): Step {
  const { exit, direction, to } = side;
  const { if: needed = [], unless = [], count, atLeast, atMost } = exit;
  const factOf = (name: string, holdsNow: boolean, flag?: string): Fact => {
    const switches =
      flag && fleeting.has(flag) ? actions.filter(({ use }) => writtenBy(use).flags.has(flag)) : [];
    const isAtRiskIn = (place: string): boolean =>
      switches.some(({ rooms }) => rooms?.includes(place) ?? true);
    return { name, holdsNow, isSure: holdsNow && switches.length === 0, isAtRiskIn };
  };
  const lock = exit.lock && lockOf(byId(story.rooms, room))?.flag;
  const guards = threatsOf(story).filter(
    (one) => one.threat?.blocks.includes(direction) && isIn(one, room, state),
  );
  const facts = [
    ...[...needed, ...(lock ? [lock] : [])].map((flag) =>
      factOf(`set ${flag}`, state.flags.includes(flag), flag),
    ),
    ...unless.map((flag) => factOf(`clear ${flag}`, !state.flags.includes(flag), flag)),
    ...guards.map(({ id }) => factOf(`gone ${id}`, false)),
    ...((count ?? atLeast ?? atMost)
      ? [factOf(`count ${room} ${direction}`, flagsHold({ count, atLeast, atMost }, state))]
      : []),
  ];
  const isFickle =
    thingsAskedAbout(exit).length > 0 || !!count?.of.some((flag) => fleeting.has(flag));
  return { from: room, to, facts: facts.filter(({ isSure }) => !isSure), isFickle };
}

// Says what a move into a dead end has cost the player.

import { listed } from '../../phrases';
import type { Command } from '../world/commands';
import { the } from '../world/describe';
import { type State, threatsHere } from '../world/state';
import { advance } from '../world/step';
import { byId, DIRECTION_NAMES, hasId, type Story, type Thing } from '../world/story';
import { isExact, type Model, thingsInReach, thingsThatMatter, zoneOf } from './positions';
import { isTimed } from './routes';
import { CARRIED, placeOf, SPENT } from './states';

const MAX_WAITS = 1_000;
const ADVICE = 'Leave a way to recover from that, or give the clock’s events a "meant"';

export function causeOf(model: Model, before: State, command: Command, next: State): string {
  const { story, still } = model;
  const action = describeCommand(story, before.room, command);
  const matter = [...thingsThatMatter(model, before)];
  const spent = matter.filter(
    (one) =>
      placeOf(one, next) === SPENT && placeOf(one, before) !== SPENT && one.kind === 'portable',
  );
  const spending = spent.length > 0 ? [`spends ${listed(spent.map(the))}`] : [];
  if (spent.length === 0 && (isTimed(still, before) || isTimed(still, next))) {
    return `${action} leaves too little time before ${describeClock(still, isTimed(still, next) ? next : before)}. ${ADVICE}`;
  }
  const left = matter.filter((one) => isLeft(model, one, before, next));
  const isTrapped = isExact(model, next) && threatsHere(story, next).length > 0;
  const harms = [
    ...spending,
    ...(left.length > 0 ? [`leaves ${listed(left.map(the))} behind`] : []),
    ...(isTrapped ? ['allows no way to beat a threat or flee it'] : []),
  ];
  return `${action} ${listed(harms) || 'can’t be taken back'}`;
}

/** A thing that could be fetched, a shut container, or a thing that is yet to be found in the dark. */
function isLeft(model: Model, thing: Thing, before: State, next: State): boolean {
  const [zone, zoneBefore] = [zoneOf(model, next), zoneOf(model, before)];
  const place = placeOf(thing, next);
  if (place === CARRIED || place === SPENT || zone.includes(place)) return false;
  const wasNear = thingsInReach(model, before).includes(thing) || zoneBefore.includes(place);
  return wasNear && (thing.kind === 'portable' || !!thing.container);
}

/** By what it says last, if the player waits for it to run out. */
function describeClock(story: Story, start: State): string {
  let [state, said] = [start, ''];
  for (
    let waits = 0;
    waits < MAX_WAITS && state.ending === null && isTimed(story, state);
    waits++
  ) {
    const turn = advance(story, { ...state, clock: 0 }, { verb: 'wait' });
    if (!turn.ok) break;
    state = turn.value.state;
    said = turn.value.rules.flatMap(({ text }) => text ?? []).at(-1) ?? said;
  }
  if (state.ending !== null) return `the ending "${state.ending}"`;
  return said ? `“${said.replace(/\.$/, '')}”` : 'a clock runs out';
}

function describeCommand(story: Story, room: string, command: Command): string {
  const { name } = byId(story.rooms, room);
  if (command.verb === 'go') return `going ${DIRECTION_NAMES[command.direction]} from ${name}`;
  const thing =
    'thing' in command &&
    hasId(story.things, command.thing) &&
    the(byId(story.things, command.thing));
  if (thing && command.verb === 'use')
    return command.topic ? `asking ${thing} about ${command.topic}` : `using ${thing} in ${name}`;
  if (thing && story.events)
    return `${command.verb === 'take' ? 'taking' : 'dropping'} ${thing} in ${name}`;
  return `spending a turn in ${name}`;
}

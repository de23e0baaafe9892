import { type Command, NOTHING } from '../../world/commands';
import { startState, type State, statusOf } from '../../world/state';
import { advance } from '../../world/step';
import { DIRECTIONS, type Story } from '../../world/story';

export interface Visit {
  readonly state: State;
  readonly sources: Visit[];
  /** The rooms that the commands from here lead into or through. */
  readonly entered: Set<string>;
  /** Where the commands that the author has not marked as meant lead, with the meant clocks stopped. */
  readonly unmeant: Visit[];
  canWin: boolean;
}

/** Tries every command in every state, nearest first, and shares only the turn with the proof. */
export function fullSearch(story: Story, limit = Infinity): Visit[] | undefined {
  return search([story], limit);
}

/** The same, where a meant clock may stand still on any turn. */
export function lenientSearch(story: Story, limit = Infinity): Visit[] | undefined {
  const isMeant = ({ meant, triggers }: NonNullable<Story['events']>[number]) =>
    meant !== undefined && triggers.includes('turn');
  if (!story.events?.some(isMeant)) return search([story], limit);
  const events = story.events.map((event) =>
    isMeant(event) ? { ...event, triggers: event.triggers.filter((one) => one !== 'turn') } : event,
  );
  events.push({ when: 'after', triggers: ['turn'], path: [] });
  return search([{ ...story, events }, story], limit);
}

export function identityOf({
  room,
  clock,
  ending,
  carried,
  flags,
  moved,
  counters = {},
}: State): string {
  const amounts = Object.entries(counters).filter(([, amount]) => amount > 0);
  const sets = [carried, flags, Object.entries(moved), amounts].map((set) => [...set].sort());
  return JSON.stringify([room, clock, ending, sets]);
}

function search(plays: readonly Story[], limit: number): Visit[] | undefined {
  const story = plays[0]!;
  const commands = everyCommand(story);
  const visits = new Map<string, Visit>();
  const visit = (state: State): Visit => {
    const key = identityOf(state);
    if (!visits.has(key))
      visits.set(key, { state, sources: [], entered: new Set(), unmeant: [], canWin: false });
    return visits.get(key)!;
  };
  visit(startState(story));
  for (const from of visits.values()) {
    if (visits.size > limit) return undefined;
    for (const play of plays) {
      for (const command of commands) {
        const turn = advance(play, { ...from.state, visited: [] }, command);
        if (!turn.ok) continue;
        const to = visit(turn.value.state);
        to.sources.push(from);
        for (const room of turn.value.state.visited) from.entered.add(room);
        if (play === story && !turn.value.rules.some(({ meant }) => meant)) from.unmeant.push(to);
      }
    }
  }
  const all = [...visits.values()];
  const winners = new Set(all.filter(({ state }) => statusOf(story, state) === 'won'));
  for (const winner of winners) {
    winner.canWin = true;
    for (const source of winner.sources) winners.add(source);
  }
  return all;
}

function everyCommand({ things }: Story): Command[] {
  const ids = [NOTHING, ...things.map(({ id }) => id)];
  return [
    { verb: 'wait' },
    { verb: 'answer', word: '' },
    { verb: 'answer', word: 'sesame' },
    ...things.flatMap(({ id: thing, uses }) =>
      uses.flatMap(({ topic, way }) =>
        (topic ?? way) ? ({ verb: 'use', thing, topic, way } as const) : [],
      ),
    ),
    ...things.flatMap(({ id: into, container, surface }) =>
      (container ?? surface) ? ids.map((thing) => ({ verb: 'drop', thing, into }) as const) : [],
    ),
    ...DIRECTIONS.map((direction) => ({ verb: 'go', direction }) as const),
    ...ids.flatMap((thing) => (['take', 'drop', 'use'] as const).map((verb) => ({ verb, thing }))),
  ];
}

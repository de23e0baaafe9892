// Spells out conditions and effects, and gathers the events of rooms and things into one list.

import {
  type Amounts,
  type Condition,
  DIRECTION_NAMES,
  DIRECTIONS,
  type Effects,
  type Rule,
  type StoryEvent,
  type Trigger,
} from '../world/story';
import type { ConditionSource, EventSource, StoryFile } from './schema';

type RuleSource = Omit<EventSource, StoryEvent['when'] | 'thing' | 'on' | 'dark'>;
type TriggerSource = Extract<EventSource['after'], string>;

export const MOMENTS = ['after', 'instead', 'refused'] as const;
export const HANDLING: readonly Trigger[] = ['take', 'drop', 'use'];

export function compileEvents(file: StoryFile): StoryEvent[] | undefined {
  const compileAll = (
    sources: readonly EventSource[] = [],
    owner: readonly string[],
    implied: (triggers: readonly Trigger[]) => Partial<EventSource> = () => ({}),
  ): StoryEvent[] =>
    sources.flatMap((source, index) => {
      const moments = MOMENTS.filter((when) => source[when] !== undefined);
      // One that names no moment is kept, with no trigger, for the checks to report.
      return (given(moments) ?? ['after' as const]).map((when) => {
        const triggers = list(source[when]).flatMap(triggersOf);
        const whole = { ...implied(triggers), ...source };
        const { thing, on, dark } = whole;
        const path = [...owner, 'events', index];
        return { when, triggers, thing, on, dark, path, ...compileRule(whole, file) };
      });
    });
  return given([
    ...Object.entries(file.rooms).flatMap(([id, { events }]) =>
      compileAll(events, ['rooms', id], () => ({ in: id })),
    ),
    ...Object.entries(file.things ?? {}).flatMap(([id, { events }]) =>
      compileAll(events, ['things', id], (triggers) =>
        triggers.some((one) => HANDLING.includes(one)) ? { thing: id } : {},
      ),
    ),
    ...compileAll(file.events, []),
  ]);
}

function triggersOf(source: TriggerSource): readonly Trigger[] {
  if (source === 'go') return DIRECTIONS;
  const direction = DIRECTIONS.find((one) => DIRECTION_NAMES[one] === source);
  return [direction ?? (source as Trigger)];
}

export function compileRule(source: RuleSource, file: StoryFile): Rule {
  const { text, hint, meant, ends } = source;
  return {
    ...compileCondition(source),
    with: given(source.with),
    in: source.in === undefined ? undefined : list(source.in),
    text,
    hint,
    meant,
    sets: given(source.sets),
    clears: given(source.clears),
    adds: amountsOf(source.adds),
    resets: given(source.resets),
    spends: given(source.spends),
    gives: given(source.gives),
    reveals: given(source.reveals),
    ...compileMoves(source, file),
    ends,
  };
}

function compileMoves({ moves = {} }: RuleSource, file: StoryFile): Effects {
  const { player, ...others } = moves;
  const things = Object.entries(others).map(([id, to]): [string, string[]] => {
    if (to === 'here' && !Object.hasOwn(file.rooms, to)) return [id, []];
    const [first = '', ...rest] = list(to);
    // A round may be written from where the thing starts.
    return [id, list(file.things?.[id]?.in).includes(first) ? [...rest, first] : [first, ...rest]];
  });
  return {
    // A list is no room's id, so the checks report it.
    sends: player && list(player).join(', '),
    moves: given(things) && Object.fromEntries(things),
  };
}

export function compileCondition(
  source: ConditionSource,
): Record<keyof Condition, unknown> & Condition {
  const { count } = source;
  return {
    if: given(source.if),
    unless: given(source.unless),
    count: count && { atLeast: Number(count.atLeast), of: count.of },
    atLeast: amountsOf(source.atLeast),
    atMost: amountsOf(source.atMost),
    carrying: given(source.carrying),
    without: given(source.without),
  };
}

function amountsOf(source: Record<string, string | number> = {}): Amounts | undefined {
  const amounts = Object.entries(source).map(([name, amount]) => [name, Number(amount)] as const);
  return given(amounts) && Object.fromEntries(amounts);
}

export function list<T>(value: T | T[] | undefined): T[] {
  if (value === undefined) return [];
  return Array.isArray(value) ? value : [value];
}

/** An empty list is the same as none. */
export function given<T>(value: T | T[] | undefined): T[] | undefined {
  const items = list(value);
  return items.length > 0 ? items : undefined;
}

// The seven commands. Nothing else changes a state, so what holds of `step` holds of the game.

import { fail, ok, type Result } from '../../result';
import {
  describeContents,
  describeScore,
  describeTopics,
  describeExits,
  describeRoom,
  replyTo,
  the,
} from './describe';
import { describeLock, opensTo, shutLockHere } from './locks';
import { type Paragraph, paragraphsOf } from './paragraph';
import {
  guardOf,
  holds,
  isAtHand,
  isCarried,
  isDark,
  isOpen,
  isUnseen,
  scoreOf,
  type State,
  threatsHere,
} from './state';
import { byId, type Direction, DIRECTION_NAMES, type Story, type Thing } from './story';
import { partnersOf, applyUse, hasEffect, openUses } from './use';

export type Command =
  | { readonly verb: 'go'; readonly direction: Direction }
  | { readonly verb: 'take'; readonly thing: string }
  | { readonly verb: 'drop'; readonly thing: string; readonly into?: string }
  | { readonly verb: 'use'; readonly thing: string; readonly topic?: string }
  /** `u WORD`, at a word lock. */
  | { readonly verb: 'answer'; readonly word: string };

export interface Turn {
  readonly state: State;
  readonly paragraphs: readonly Paragraph[];
}

export const TOO_DARK = 'It is too dark to find that. You need a light.';
export const STORY_IS_OVER = 'The story is over. You can “undo” your last move, or “restart”.';

/** A command that fails takes no turn, and its error is the reply. */
export function step(story: Story, state: State, command: Command): Result<Turn> {
  if (state.ending !== null) return fail(STORY_IS_OVER);
  const acted = act(story, state, command);
  if (!acted.ok) return acted;
  const turn = command.verb === 'go' ? acted.value : faceThreats(story, state, acted.value);
  return ok({
    state: { ...turn.state, turns: state.turns + 1 },
    paragraphs: [
      ...turn.paragraphs,
      ...describeGain(story, state, turn.state),
      ...describeEnding(story, turn.state),
    ],
  });
}

function act(story: Story, state: State, command: Command): Result<Turn> {
  if (command.verb === 'go') return go(story, state, command.direction);
  if (command.verb === 'answer') return answer(story, state, command.word);
  const thing = story.things.find(({ id }) => id === command.thing);
  if (!thing || !isAtHand(thing, state)) return fail('That is not here.');
  if (isUnseen(story, thing, state)) return fail(TOO_DARK);
  if (command.verb === 'take') return take(state, thing);
  if (command.verb === 'use') return use(story, state, thing, command.topic);
  return command.into === undefined ? drop(state, thing) : putIn(story, state, thing, command.into);
}

function go(story: Story, state: State, direction: Direction): Result<Turn> {
  const guard = guardOf(story, state, direction);
  if (guard?.threat) {
    return ok({ state: { ...state, ending: guard.threat.onPassing }, paragraphs: [] });
  }
  const exit = byId(story.rooms, state.room).exits[direction];
  if (!exit?.to || !holds(exit, state)) {
    const side = DIRECTION_NAMES[direction];
    return fail(exit?.refusal ?? `There is no way ${side}. ${describeExits(story, state)}`);
  }
  const lock = exit.lock && shutLockHere(story, state);
  if (lock) return fail(describeLock(lock));
  const visited = state.visited.includes(exit.to) ? state.visited : [...state.visited, exit.to];
  const arrived = { ...state, room: exit.to, visited, clock: 0 };
  return ok({
    state: arrived,
    paragraphs: [...paragraphsOf(exit.text), ...describeRoom(story, arrived)],
  });
}

function take(state: State, thing: Thing): Result<Turn> {
  if (isCarried(thing, state)) return fail(`You already have ${the(thing)}.`);
  if (thing.kind !== 'portable') {
    return fail(replyTo(['take'], thing, state) ?? `You can’t carry ${the(thing)}.`);
  }
  const carried = [...state.carried, thing.id];
  const moved = { ...state.moved, [thing.id]: null };
  const inside = state.inside?.[thing.id] && {
    inside: Object.fromEntries(Object.entries(state.inside).filter(([id]) => id !== thing.id)),
  };
  return ok({ state: { ...state, carried, moved, ...inside }, paragraphs: paragraphsOf('Taken.') });
}

function drop(state: State, thing: Thing): Result<Turn> {
  if (!isCarried(thing, state)) return fail(`You aren’t carrying ${the(thing)}.`);
  const carried = state.carried.filter((id) => id !== thing.id);
  const moved = { ...state.moved, [thing.id]: state.room };
  return ok({ state: { ...state, carried, moved }, paragraphs: paragraphsOf('Dropped.') });
}

function putIn(story: Story, state: State, thing: Thing, into: string): Result<Turn> {
  const container = byId(story.things, into);
  if (!isAtHand(container, state)) return fail('That is not here.');
  if (isUnseen(story, container, state)) return fail(TOO_DARK);
  if (!isOpen(container, state)) return fail(`You would have to open ${the(container)} first.`);
  const dropped = drop(state, thing);
  if (!dropped.ok) return dropped;
  return ok({
    state: withInside(dropped.value.state, [thing.id], container),
    paragraphs: paragraphsOf(`You put ${the(thing)} in ${the(container)}.`),
  });
}

function withInside(state: State, things: readonly string[], { id }: Thing): State {
  const added = Object.fromEntries(things.map((thing) => [thing, id]));
  return { ...state, inside: { ...state.inside, ...added } };
}

function use(story: Story, state: State, thing: Thing, topic?: string): Result<Turn> {
  const [chosen] = openUses(story, state, thing, topic);
  if (chosen && partnersOf(chosen).some((id) => isUnseen(story, byId(story.things, id), state))) {
    return fail(TOO_DARK);
  }
  if (!chosen || !hasEffect(chosen))
    return fail(chosen?.text ?? describeNoUse(story, state, thing, topic));
  const next = applyUse(chosen, state);
  const paragraphs = paragraphsOf(chosen.text);
  const opened = story.things.find((one) => isOpen(one, next) && !isOpen(one, state));
  if (opened) {
    const filled = withInside(next, chosen.reveals ?? [], opened);
    return ok({
      state: filled,
      paragraphs: [...paragraphs, ...paragraphsOf(describeContents(story, opened, filled))],
    });
  }
  const isLit = next.ending === null && isDark(story, state) && !isDark(story, next);
  return ok({
    state: next,
    paragraphs: isLit ? [...paragraphs, ...describeRoom(story, next)] : paragraphs,
  });
}

/** An answer that has done its work is only said again. */
function describeNoUse(story: Story, state: State, thing: Thing, topic?: string): string {
  if (topic !== undefined) {
    const said = thing.uses.find((one) => one.topic === topic && holds(one, state));
    return said?.text ?? `You learn nothing about that from ${the(thing)} just now.`;
  }
  const own = replyTo(['use'], thing, state) ?? describeTopics(thing, state);
  if (own === undefined && isOpen(thing, state)) return describeContents(story, thing, state);
  return own ?? `You find no use for ${the(thing)} here.`;
}

function describeGain(story: Story, before: State, after: State): Paragraph[] {
  const gain = (scoreOf(story, after)?.points ?? 0) - (scoreOf(story, before)?.points ?? 0);
  return gain > 0 ? paragraphsOf(`(Your score goes up by ${gain}.)`, 'note') : [];
}

function answer(story: Story, state: State, word: string): Result<Turn> {
  const lock = shutLockHere(story, state);
  if (!lock) return fail('Nothing here asks for a word.');
  if (!opensTo(lock, word)) return fail('That is not the word.');
  const flags = [...state.flags, lock.flag];
  return ok({ state: { ...state, flags }, paragraphs: paragraphsOf(lock.opens) });
}

/** After a turn spent in one room, each threat there shows itself, warns or strikes. */
function faceThreats(story: Story, before: State, turn: Turn): Turn {
  if (turn.state.ending !== null) return turn;
  const threats = threatsHere(story, turn.state);
  const known = threatsHere(story, before);
  const clock = threats.some((thing) => known.includes(thing)) ? before.clock + 1 : 0;
  const paragraphs = [...turn.paragraphs];
  for (const thing of threats) {
    const { threat } = thing;
    const warning = known.includes(thing) ? threat?.warnings[clock - 1] : threat?.appears;
    if (threat && warning === undefined) {
      return { state: { ...turn.state, ending: threat.onStaying }, paragraphs };
    }
    paragraphs.push(...paragraphsOf(warning, 'warning'));
  }
  return { state: { ...turn.state, clock }, paragraphs };
}

function describeEnding(story: Story, state: State): Paragraph[] {
  const { ending } = state;
  if (ending === null) return [];
  const { text, outcome } = byId(story.endings, ending);
  return [
    ...paragraphsOf(text),
    ...paragraphsOf(story.score && describeScore(story, state), 'note'),
    { kind: 'ending', text: outcome === 'won' ? 'YOU WIN' : 'GAME OVER' },
  ];
}

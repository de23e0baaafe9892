// The seven commands. Nothing else changes a state, so what holds of `step` holds of the game.

import { fail, ok, type Result } from '../../result';
import { keyOf } from '../../words/letters';
import { describeExits, describeRoom, replyTo, the } from './describe';
import { describeLock, shutLockHere } from './locks';
import { type Paragraph, paragraphsOf } from './paragraph';
import { holds, isAtHand, isCarried, type State, threatsHere } from './state';
import { byId, type Direction, DIRECTION_NAMES, type Story, type Thing } from './story';
import { applyUse, hasEffect, openUses } from './use';

export type Command =
  | { readonly verb: 'go'; readonly direction: Direction }
  | { readonly verb: 'take' | 'drop' | 'use'; readonly thing: string }
  /** `u WORD`, at a word lock. */
  | { readonly verb: 'answer'; readonly word: string };

export interface Turn {
  readonly state: State;
  readonly paragraphs: readonly Paragraph[];
}

export const STORY_IS_OVER = 'The story is over. You can “undo” your last move, or “restart”.';

/** A command that fails takes no turn, and its error is the reply. */
export function step(story: Story, state: State, command: Command): Result<Turn> {
  if (state.ending !== null) return fail(STORY_IS_OVER);
  const acted = act(story, state, command);
  if (!acted.ok) return acted;
  const turn = command.verb === 'go' ? acted.value : faceThreats(story, state, acted.value);
  return ok({
    state: { ...turn.state, turns: state.turns + 1 },
    paragraphs: [...turn.paragraphs, ...describeEnding(story, turn.state)],
  });
}

function act(story: Story, state: State, command: Command): Result<Turn> {
  if (command.verb === 'go') return go(story, state, command.direction);
  if (command.verb === 'answer') return answer(story, state, command.word);
  const thing = story.things.find(({ id }) => id === command.thing);
  if (!thing || !isAtHand(thing, state)) return fail('That is not here.');
  if (command.verb === 'take') return take(state, thing);
  return command.verb === 'drop' ? drop(state, thing) : use(story, state, thing);
}

function go(story: Story, state: State, direction: Direction): Result<Turn> {
  const guard = threatsHere(story, state).find(({ threat }) => threat?.blocks.includes(direction));
  if (guard?.threat) {
    return ok({ state: { ...state, ending: guard.threat.onPassing }, paragraphs: [] });
  }
  const exit = byId(story.rooms, state.room).exits[direction];
  if (!exit?.to || !holds(exit, state)) {
    const way = DIRECTION_NAMES[direction];
    return fail(exit?.refusal ?? `There is no way ${way}. ${describeExits(story, state)}`);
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
  return ok({ state: { ...state, carried, moved }, paragraphs: paragraphsOf('Taken.') });
}

function drop(state: State, thing: Thing): Result<Turn> {
  if (!isCarried(thing, state)) return fail(`You aren’t carrying ${the(thing)}.`);
  const carried = state.carried.filter((id) => id !== thing.id);
  const moved = { ...state.moved, [thing.id]: state.room };
  return ok({ state: { ...state, carried, moved }, paragraphs: paragraphsOf('Dropped.') });
}

function use(story: Story, state: State, thing: Thing): Result<Turn> {
  const [chosen] = openUses(story, state, thing);
  if (chosen && hasEffect(chosen)) {
    return ok({ state: applyUse(chosen, state), paragraphs: paragraphsOf(chosen.text) });
  }
  return fail(
    chosen?.text ?? replyTo(['use'], thing, state) ?? `You find no use for ${the(thing)} here.`,
  );
}

function answer(story: Story, state: State, word: string): Result<Turn> {
  const lock = shutLockHere(story, state);
  if (!lock) return fail('Nothing here asks for a word.');
  if (keyOf(word) !== lock.word) return fail('That is not the word.');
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

function describeEnding(story: Story, { ending }: State): Paragraph[] {
  if (ending === null) return [];
  const { text, outcome } = byId(story.endings, ending);
  return [
    ...paragraphsOf(text),
    { kind: 'ending', text: outcome === 'won' ? 'YOU WIN' : 'GAME OVER' },
  ];
}

// One turn: a command, the events that it calls for, and then the threats. Nothing else changes a
// state, so what holds of a turn holds of the game.

import { fail, ok, type Result } from '../../result';
import { act, type Command, type Outcome, type Telling } from './commands';
import { describeRoom, describeScore } from './describe';
import { hasEffect } from './effects';
import { eventsFor, occasionOf, withEvent, withEvents, withMoment } from './events';
import { type Paragraph, paragraphsOf } from './paragraph';
import { isDark, scoreOf, type State, threatsHere } from './state';
import { byId, type Story } from './story';

export interface Turn {
  readonly state: State;
  readonly paragraphs: readonly Paragraph[];
}

export const STORY_IS_OVER = 'The story is over. You can “undo” your last move, or “restart”.';

/** A command that fails takes no turn, and its error is the reply. */
export function step(story: Story, before: State, command: Command): Result<Turn> {
  const outcome = advance(story, before, command);
  if (!outcome.ok) return outcome;
  const { state, told } = outcome.value;
  const paragraphs = [
    ...told.flatMap((tell) => tell()),
    ...describeGain(story, before, state),
    ...describeEnding(story, state),
  ];
  return ok({ state, paragraphs });
}

/** The turn itself, which `step` only puts into words. */
export function advance(story: Story, before: State, command: Command): Result<Outcome> {
  if (before.ending !== null) return fail(STORY_IS_OVER);
  const tried = attempt(story, { ...before, turns: before.turns + 1 }, command);
  if (!tried.ok) return tried;
  const acted = arrive(story, { outcome: tried.value, shown: before });
  const { outcome, shown } = arrive(story, {
    outcome: withMoment(story, acted.outcome, 'turn'),
    shown: acted.shown,
  });
  if (outcome.state.ending !== null) return ok(outcome);
  const relit = telling(outcome, () => describeLight(story, shown, outcome.state));
  return ok(faceThreats(story, relit, shown, shown === before));
}

/** The events of a command are chosen as things stood when it was given. */
function attempt(story: Story, state: State, command: Command): Result<Outcome> {
  if (!story.events) return act(story, state, command);
  const occasion = occasionOf(command);
  const [instead] = eventsFor(story, state, 'instead', occasion);
  const acted = instead ? fail('') : act(story, state, command);
  if (acted.ok) {
    const following = command.verb === 'wait' ? [] : eventsFor(story, state, 'after', occasion);
    return ok(withEvents(story, acted.value, following));
  }
  const event = instead ?? eventsFor(story, state, 'refused', occasion)[0];
  if (!event) return acted;
  if (!hasEffect(event)) return fail(event.text ?? acted.error);
  const told = event.text === undefined ? [() => paragraphsOf(acted.error)] : [];
  return ok(withEvent(story, { state, told, rules: [] }, event));
}

interface Progress {
  readonly outcome: Outcome;
  /** The state in which the player was last shown their room. */
  readonly shown: State;
}

/** Shows each room that the player has come into, whose events may send them on to another. */
function arrive(story: Story, progress: Progress, entered: readonly string[] = []): Progress {
  const { room, ending } = progress.outcome.state;
  if (room === progress.shown.room || ending !== null) return progress;
  const shown = { ...progress.outcome.state, clock: 0 };
  const arrived = telling({ ...progress.outcome, state: shown }, () => describeRoom(story, shown));
  // Rooms that send the player to each other must stop somewhere.
  const outcome = entered.includes(room) ? arrived : withMoment(story, arrived, 'enter');
  return arrive(story, { outcome, shown }, [...entered, room]);
}

function telling(outcome: Outcome, tell: Telling): Outcome {
  return { ...outcome, told: [...outcome.told, tell] };
}

/** A threat that is new shows itself. The others warn or strike, if the player has stayed. */
function faceThreats(story: Story, outcome: Outcome, shown: State, hasStayed: boolean): Outcome {
  const { state } = outcome;
  const threats = threatsHere(story, state);
  const known = threats.length > 0 ? threatsHere(story, shown) : [];
  const clock = hasStayed && threats.some((one) => known.includes(one)) ? shown.clock + 1 : 0;
  let faced = state.clock === clock ? outcome : { ...outcome, state: { ...state, clock } };
  for (const thing of threats) {
    const { threat } = thing;
    if (!threat || (known.includes(thing) && !hasStayed)) continue;
    const warning = known.includes(thing) ? threat.warnings[clock - 1] : threat.appears;
    if (warning === undefined) return { ...faced, state: { ...state, ending: threat.onStaying } };
    faced = telling(faced, () => paragraphsOf(warning, 'warning'));
  }
  return faced;
}

function describeLight(story: Story, shown: State, state: State): Paragraph[] {
  const dark = isDark(story, state);
  if (dark === isDark(story, shown)) return [];
  return dark ? paragraphsOf(byId(story.rooms, state.room).dark) : describeRoom(story, state);
}

function describeGain(story: Story, before: State, after: State): Paragraph[] {
  const gain = (scoreOf(story, after)?.points ?? 0) - (scoreOf(story, before)?.points ?? 0);
  if (gain === 0) return [];
  return paragraphsOf(
    `(Your score goes ${gain > 0 ? 'up' : 'down'} by ${Math.abs(gain)}.)`,
    'note',
  );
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

import { setImmediate as yieldToInput } from 'node:timers/promises';
import { createGuide, type Guide } from '@engine/adventure/hints/guide';
import { withDeadEnd, withHint } from '@engine/adventure/hints/messages';
import { type Session, withNote } from '@engine/adventure/play/session';
import {
  describeProgress,
  paced,
  reporting,
  type Search,
  SHORT_SEARCH,
} from '@engine/adventure/proof/search';
import { statusOf } from '@engine/adventure/world/state';
import type { Story } from '@engine/adventure/world/story';
import type { Dialogue } from '../terminal/dialogue';

const AFTER_DEATH = 'You can undo that move, restart or quit.';
const HINT_STOPPED = 'The search for a hint was stopped before it found one.';

// A reply's share of a search is counted in states and not in time, so that a script prints the
// same on any machine.
/** What each move adds to the states that the watch for dead ends may try before a reply. */
const STATES_PER_MOVE = 25;
/** A script's next line is there at once, and would stop any hint that went on aside. */
const STATES_FOR_A_SCRIPTS_HINT = 5_000;

/** What the game adds after a line: a hint, or the way out of a death or a dead end. */
export class AdventureGuide {
  private readonly guide: Guide;
  private allowance = SHORT_SEARCH;
  private unfinished: Search<Session> | undefined;
  private owesHint = false;

  constructor(
    private readonly story: Story,
    private readonly dialogue: Dialogue,
  ) {
    this.guide = createGuide(story);
  }

  /** Adds what a short search finds. A long one is left for `goOn`. */
  addTo(session: Session, before: Session): Session {
    if (session.request === 'hint') {
      this.unfinished = this.hint(session);
      const states = this.dialogue.isAtTerminal ? SHORT_SEARCH : STATES_FOR_A_SCRIPTS_HINT;
      return this.advance(states) ?? session;
    }
    if (session.state === before.state) return session;
    const status = statusOf(this.story, session.state);
    if (status === 'lost') return withNote(session, AFTER_DEATH);
    if (status === 'won') return session;
    this.unfinished = this.watch(session);
    this.allowance = Math.min(this.allowance + STATES_PER_MOVE, SHORT_SEARCH);
    return this.advance(this.allowance) ?? session;
  }

  /** Searches on while the player thinks. Undefined if there is no need, or `line` ends it. */
  async goOn(line: Promise<unknown>): Promise<Session | undefined> {
    const hasLine = line.then(() => true);
    while (this.unfinished && !(await Promise.race([hasLine, yieldToInput(false)]))) {
      const session = this.advance(STATES_PER_MOVE);
      if (session) return session;
    }
    if (this.owesHint) this.dialogue.note(HINT_STOPPED);
    [this.unfinished, this.owesHint] = [undefined, false];
    return undefined;
  }

  private advance(states: number): Session | undefined {
    for (let left = states; left > 0; left--) {
      const step = this.unfinished?.next();
      this.allowance = Math.max(this.allowance - 1, 0);
      if (!step?.done) continue;
      this.unfinished = undefined;
      return step.value;
    }
    return undefined;
  }

  private *hint(session: Session): Search<Session> {
    const showProgress = paced((states) => this.dialogue.note(describeProgress(states)), Date.now);
    this.owesHint = true;
    const plan = yield* reporting(this.guide.plan(session.state), showProgress);
    this.owesHint = false;
    return withHint(this.story, session, plan);
  }

  private *watch(session: Session): Search<Session> {
    const turnsBack = yield* this.guide.turnsBackToWinnable(session.state, session.history);
    return withDeadEnd(session, turnsBack);
  }
}

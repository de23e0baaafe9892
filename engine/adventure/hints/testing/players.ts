import { type Random, randomItem } from '../../../random';
import { type Session, submit } from '../../play/session';
import { finish } from '../../proof/search';
import { after, commandsAt } from '../../proof/states';
import { statusOf } from '../../world/state';
import type { Story } from '../../world/story';
import type { Guide } from '../guide';
import { withHint } from '../messages';

const MAX_HINTS = 2_000;

/** Plays at random, with a share of the guide's moves so that late states are reached too. */
export function wander(story: Story, guide: Guide, from: Session, random: Random): Session {
  let { state } = from;
  const history = [...from.history];
  const guided = random() * 0.7;
  for (let tries = Math.floor(random() * 400); tries > 0; tries--) {
    const plan = random() < guided ? finish(guide.plan(state)) : undefined;
    const command =
      plan?.kind === 'go on' ? plan.next : randomItem(commandsAt(story, state), random);
    const next = command && after(story, state, command);
    // Most deaths are skipped, or few walks would get past the first threat.
    if (!next || statusOf(story, next) === 'won' || (next.ending !== null && tries > 5)) continue;
    history.push(state);
    state = next;
  }
  return { ...from, state, history };
}

export function askForHint(story: Story, guide: Guide, session: Session): Session {
  return withHint(story, submit(story, session, 'hint'), finish(guide.plan(session.state)));
}

/** Reads only what a player sees, and types what a hint puts in quotes. */
export function winsByHints(story: Story, from: Session, ask: (now: Session) => Session): boolean {
  let session = from;
  for (let hints = 0; hints < MAX_HINTS; hints++) {
    if (statusOf(story, session.state) === 'won') return true;
    session = ask(session);
    const hint = session.transcript.at(-1)?.paragraphs[0]?.text ?? '';
    const line = /(?:Type|but) “(.+?)”/.exec(hint)?.[1];
    if (line) session = submit(story, session, line);
  }
  return false;
}

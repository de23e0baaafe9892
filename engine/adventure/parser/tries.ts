// A try that the parser turns down is still a failing command, which a story's event may answer.

import { act, type Command, NOTHING } from '../world/commands';
import { eventsFor, occasionOf } from '../world/events';
import type { State } from '../world/state';
import { DIRECTIONS, type Story, type StoryEvent, type Thing } from '../world/story';
import type { Intent, Meaning } from './intent';
import type { Scene } from './scene';

/** The event that would happen in place of the command, or on its failure. */
export function eventAnswering(
  story: Story,
  state: State,
  command: Command,
): StoryEvent | undefined {
  const occasion = occasionOf(command);
  const [instead] = eventsFor(story, state, 'instead', occasion);
  const [refused] = eventsFor(story, state, 'refused', occasion);
  return instead ?? (refused && !act(story, state, command).ok ? refused : undefined);
}

/** The story has its own answer to this very thing, so no tool or exit is to be guessed at. */
export function isSingledOut(
  verb: 'take' | 'use',
  { id }: Thing,
  { story, state }: Scene,
): boolean {
  return eventAnswering(story, state, { verb, thing: id })?.thing === id;
}

/** Only a command that an event answers is put forward, so no try ever becomes one that works. */
export function withEventsHeard({ intent, about = [], tries }: Meaning, scene: Scene): Intent {
  const { story, state } = scene;
  if (!tries || !('isTry' in intent) || !intent.isTry) return intent;
  const verb = tries === 'go' ? 'use' : tries;
  const answerTo = (command: Command): StoryEvent | undefined =>
    eventAnswering(story, state, command);
  // `up` is no compass point, so only an event about going any way at all is about it.
  const moves = (tries === 'go' ? DIRECTIONS : [])
    .map((direction): Command => ({ verb: 'go', direction }))
    .filter((move) => DIRECTIONS.every((way) => answerTo(move)?.triggers.includes(way)));
  const things = [...about.map(({ id }) => id), NOTHING];
  const nearest = [...moves, ...things.map((thing): Command => ({ verb, thing }))].find(answerTo);
  return nearest ? { kind: 'commands', commands: [nearest], refusal: intent.text } : intent;
}

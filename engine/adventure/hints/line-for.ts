import { NO_MEMORY } from '../parser/intent';
import { playLine } from '../play-line';
import type { State } from '../state';
import { type Command, step } from '../step';
import { byId, type Story } from '../story';

/** What to type for a command. Where a thing's name could mean another, an alias stands in. */
export function lineFor(story: Story, state: State, command: Command): string {
  if (command.verb === 'go') return command.direction;
  if (command.verb === 'answer') return `u ${command.word || 'WORD'}`;
  const { id, name, aliases } = byId(story.things, command.thing);
  const letter = command.verb.charAt(0);
  const turn = step(story, state, command);
  const wanted = turn.ok && JSON.stringify(turn.value.state);
  const works = (line: string): boolean => {
    const { play } = playLine(story, { state, history: [], memory: NO_MEMORY }, line);
    return JSON.stringify(play.state) === wanted;
  };
  const lines = [name, ...aliases, id].map((called) => `${letter} ${called}`);
  return lines.find(works) ?? `${letter} ${name}`;
}

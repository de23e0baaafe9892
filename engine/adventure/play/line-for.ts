import { NO_MEMORY } from '../parser/intent';
import { soleNameOf } from '../parser/namesakes';
import type { Scene } from '../parser/scene';
import { type Command, NOTHING } from '../world/commands';
import type { State } from '../world/state';
import { step } from '../world/step';
import { byId, type Story } from '../world/story';
import { playLine, sceneIn } from './play-line';

/** What to type for a command. Where a thing's name could mean another, an alias or a number tells them apart. */
export function lineFor(story: Story, state: State, command: Command): string {
  if (command.verb === 'go') return command.direction;
  if (command.verb === 'wait') return 'wait';
  if (command.verb === 'answer') return `u ${command.word || 'WORD'}`;
  const play = { state, history: [], memory: NO_MEMORY };
  const turn = step(story, state, command);
  const wanted = JSON.stringify(turn.ok ? turn.value.state : state);
  const works = (line: string): boolean =>
    JSON.stringify(playLine(story, play, line).play.state) === wanted;
  const blind = ['air', 'floor', 'ceiling', 'sky'].map(
    (part) => `${command.verb === 'use' ? 'touch' : command.verb} the ${part}`,
  );
  const lines = command.thing === NOTHING ? [] : spellingsOf(command, sceneIn(story, play));
  const all = [...lines, ...blind];
  return all.find(works) ?? all[0] ?? '';
}

function spellingsOf(command: Extract<Command, { thing: string }>, scene: Scene): string[] {
  const namesFor = (id: string): string[] => {
    const thing = byId(scene.story.things, id);
    return [...new Set([thing.name, ...thing.aliases, soleNameOf(thing, scene.atHand), id])];
  };
  const names = namesFor(command.thing);
  if (command.verb === 'use' && command.topic)
    return names.map((name) => `ask ${name} about ${command.topic}`);
  if (command.verb === 'drop' && command.into !== undefined) {
    const where = byId(scene.story.things, command.into).surface ? 'on' : 'in';
    const places = namesFor(command.into).map((holder) => `${where} ${holder}`);
    return ['put', 'd'].flatMap((verb) =>
      names.flatMap((name) => places.map((place) => `${verb} ${name} ${place}`)),
    );
  }
  const way = command.verb === 'use' && command.way;
  const verbs = [
    ...(way ? [way === 'on' || way === 'off' ? `turn ${way}` : way] : []),
    command.verb.charAt(0),
  ];
  return verbs.flatMap((verb) => names.map((name) => `${verb} ${name}`));
}

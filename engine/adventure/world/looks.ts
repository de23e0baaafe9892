import { canWait } from './commands';
import { describeCarried, describeExits, describeRoom, describeScore } from './describe';
import { drawMap, legendOf, mapOf } from './map';
import { note, type Paragraph, paragraphsOf } from './paragraph';
import type { State } from './state';
import type { Story } from './story';

export type Look = 'look' | 'inventory' | 'exits' | 'map' | 'goal' | 'score' | 'help';

const HELP = `There are seven commands: n, e, s and w to move, “t key” to take, “d key” to drop and “u key” to use. Only these take a turn.
Plain English works too, such as “pick up the key and go west”.
It costs nothing to “look”, “examine” a thing, or see your “inventory”, “map” or “goal”. If you are stuck, ask for a “hint”, and ask again for a plainer one. You can also “undo”, “restart” or “quit”.`;
const WAITING = 'Things happen by themselves in this story. To let a turn pass, “wait”.';

/** The looks that name no thing. None takes a turn. */
export function look(story: Story, state: State, at: Look): Paragraph[] {
  switch (at) {
    case 'look':
      return describeRoom(story, state);
    case 'inventory':
      return paragraphsOf(describeCarried(story, state));
    case 'exits':
      return paragraphsOf(describeExits(story, state));
    case 'map': {
      const floors = mapOf(story, state);
      return [{ kind: 'map', text: drawMap(floors) }, note(legendOf(floors))];
    }
    case 'goal':
      return paragraphsOf(story.intro);
    case 'score':
      return paragraphsOf(describeScore(story, state));
    case 'help':
      return paragraphsOf(canWait(story) ? `${HELP}\n${WAITING}` : HELP, 'note');
  }
}

import { shortestWinOf } from '../proof/check';
import type { Story } from '../world/story';

/** What a player who doesn't know the map needs beyond the shortest win. See docs/daily-adventure.md. */
const MOVES_A_ROOM = 1;

/** In moves. */
export function parOf(story: Story): number {
  const win = shortestWinOf(story);
  if (!win) throw new Error(`No win was found for “${story.title}”.`);
  return win.length + Math.round(story.rooms.length * MOVES_A_ROOM);
}

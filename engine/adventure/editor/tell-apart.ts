import { counted } from '../../phrases';
import type { OwnStory } from '../story-file/own-stories';

/** A story's summary or, if others have its title, the first of its lines that fewest of them share. */
export function tellApart(story: OwnStory, all: readonly OwnStory[]): string {
  const others = all
    .filter(({ id, title }) => id !== story.id && title === story.title)
    .map(({ yaml }) => new Set(yaml.split('\n')));
  if (others.length === 0) return story.summary;
  const lines = story.yaml.split('\n');
  let [telling, fewest] = [`${story.summary} (${counted(lines.length, 'line')})`, others.length];
  for (const [at, line] of lines.entries()) {
    const sharing = others.filter((other) => other.has(line)).length;
    if (line.trim() && sharing < fewest)
      [telling, fewest] = [`Line ${at + 1}: ${line.trim()}`, sharing];
  }
  return telling;
}

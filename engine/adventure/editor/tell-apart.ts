import { counted } from '../../phrases';
import type { StorySummary } from '../../site';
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

/**
 * For a player, which of the stories with its title an own story is, if there are others. It quotes
 * no line, since a line may hold an answer. `own` is in the order of saving.
 */
export function whichCopy(
  story: OwnStory,
  { own, offered }: { own: readonly OwnStory[]; offered: readonly StorySummary[] },
  formatTime: (time: number) => string,
): string | undefined {
  const isNamesake = ({ title }: StorySummary): boolean => title === story.title;
  if ([...offered, ...own].filter(isNamesake).length < 2) return undefined;
  const { receivedAt } = story;
  const alike = own
    .filter(
      (other) =>
        isNamesake(other) && (other.receivedAt === undefined) === (receivedAt === undefined),
    )
    .sort((a, b) => (a.receivedAt ?? 0) - (b.receivedAt ?? 0));
  const origin = receivedAt === undefined ? 'Saved here' : `Received ${formatTime(receivedAt)}`;
  if (alike.length < 2) return origin;
  const place = alike.findIndex(({ id }) => id === story.id) + 1;
  return `${origin} (${place} of ${alike.length}${place === alike.length ? ', the latest' : ''})`;
}

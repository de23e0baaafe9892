import { listed } from '../../phrases';
import { describeLock, shutLockHere } from './locks';
import { type Paragraph, paragraphsOf } from './paragraph';
import { openTopics } from './use';
import {
  contentsOf,
  isDark,
  isOpen,
  scoreOf,
  type State,
  textOf,
  thingsCarried,
  thingsHere,
  threatsHere,
} from './state';
import { byId, DIRECTION_NAMES, DIRECTIONS, type Reply, type Story, type Thing } from './story';

export function the({ article, name }: Thing): string {
  return article ? `the ${name}` : name;
}

function listOf(things: readonly Thing[]): string {
  return listed(things.map(({ article, name }) => `${article} ${name}`.trim()));
}

export function describeRoom(story: Story, state: State): Paragraph[] {
  const room = byId(story.rooms, state.room);
  const things = thingsHere(story, state).filter(
    ({ id, threat }) => !threat && !state.inside?.[id],
  );
  const filled = story.things.filter(
    (one) => one.container && contentsOf(story, one, state).length > 0,
  );
  const dark = isDark(story, state);
  const lock = shutLockHere(story, state);
  return [
    { kind: 'room', text: room.name },
    ...paragraphsOf(dark ? room.dark : textOf(room.description, state)),
    ...paragraphsOf(
      things.length > 0 ? `You can ${dark ? 'feel' : 'see'} ${listOf(things)} here.` : '',
    ),
    ...filled.flatMap((container) => paragraphsOf(describeContents(story, container, state))),
    ...paragraphsOf(lock && describeLock(lock)),
    ...threatsHere(story, state).flatMap(({ threat }) =>
      paragraphsOf(threat?.warnings[state.clock - 1] ?? threat?.appears, 'warning'),
    ),
  ];
}

export function describeThing(story: Story, thing: Thing, state: State): string {
  const text = textOf(thing.description, state) ?? `You notice nothing more about ${the(thing)}.`;
  return isOpen(thing, state) ? `${text}\n${describeContents(story, thing, state)}` : text;
}

export function describeContents(story: Story, container: Thing, state: State): string {
  return `In ${the(container)} you find ${listOf(contentsOf(story, container, state)) || 'nothing'}.`;
}

export function describeTopics(thing: Thing, state: State): string | undefined {
  const names = openTopics(thing, state).map(({ name }) => name);
  return names.length > 0 ? `You could ask ${the(thing)} about ${listed(names, 'or')}.` : undefined;
}

export function describeScore(story: Story, state: State): string {
  const score = scoreOf(story, state);
  return score ? `Your score is ${score.points} of ${score.most}.` : 'This story keeps no score.';
}

export function describeCarried(story: Story, state: State): string {
  return `You are carrying ${listOf(thingsCarried(story, state)) || 'nothing'}.`;
}

export function describeExits(story: Story, state: State): string {
  const { exits } = byId(story.rooms, state.room);
  const open = DIRECTIONS.filter((direction) => exits[direction]?.to).map(
    (direction) => DIRECTION_NAMES[direction],
  );
  return open.length > 0 ? `You can go ${listed(open, 'or')}.` : 'No path leads away from here.';
}

/** The author's answer to one of these verbs, from a thing or a room. */
export function replyTo(
  verbs: readonly string[],
  { replies }: { readonly replies: readonly Reply[] },
  state: State,
): string | undefined {
  return verbs
    .flatMap((verb) => replies.filter((reply) => reply.verbs.includes(verb)))
    .map(({ prose }) => textOf(prose, state))
    .find(Boolean);
}

import { listed } from '../../phrases';
import { roomOf } from './effects';
import { describeLock, shutLockHere } from './locks';
import { type Paragraph, paragraphsOf } from './paragraph';
import { openTopics } from './use';
import {
  contentsOf,
  isDark,
  isOpen,
  isWorn,
  scoreOf,
  type State,
  textOf,
  thingsCarried,
  thingsHere,
  threatsHere,
} from './state';
import {
  byId,
  DIRECTION_NAMES,
  DIRECTIONS,
  passagesOf,
  type Reply,
  type Story,
  type Thing,
} from './story';

export function the({ article, name }: Thing): string {
  return article ? `the ${name}` : name;
}

function a({ article, name }: Thing): string {
  return `${article} ${name}`.trim();
}

function listOf(things: readonly Thing[]): string {
  return listed(things.map(a));
}

/** Unless the author says, by the name's ending: `vines` and `women`, but not `glass` or `cactus`. */
export function isPlural({
  plural,
  name,
  article,
}: Pick<Thing, 'plural' | 'name' | 'article'>): boolean {
  const head = name.split(/ (?:of|in|on|with) /)[0] ?? name;
  return (
    plural ??
    (article !== '' &&
      /(?:[^siu]s(?<!lens|canvas|atlas|gas)|\bmen|women|children|people|feet|teeth|mice)$/.test(
        head,
      ))
  );
}

export function describeRoom(story: Story, state: State): Paragraph[] {
  const room = byId(story.rooms, state.room);
  const things = thingsHere(story, state).filter(
    ({ id, threat }) => !threat && !state.inside?.[id],
  );
  const filled = story.things.filter(
    (one) => (one.container ?? one.surface) && contentsOf(story, one, state).length > 0,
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
  const isLaden = thing.surface && contentsOf(story, thing, state).length > 0;
  return isOpen(thing, state) || isLaden
    ? `${text}\n${describeContents(story, thing, state)}`
    : text;
}

export function describeContents(story: Story, holder: Thing, state: State): string {
  const contents = listOf(contentsOf(story, holder, state)) || 'nothing';
  return `${holder.surface ? 'On' : 'In'} ${the(holder)} you find ${contents}.`;
}

/** What the player sees of these things' comings and goings. A threat announces itself. */
export function describeMoves(
  story: Story,
  ids: readonly string[],
  before: State,
  after: State,
): string {
  if (isDark(story, before) && isDark(story, after)) return '';
  const lines = ids.flatMap((id) => {
    const thing = byId(story.things, id);
    const [from, to] = [roomOf(story, id, before), roomOf(story, id, after)];
    const isComing = to === before.room;
    if (isComing === (from === before.room) || (isComing && thing.threat)) return [];
    const side = passagesOf(story, before.room).find((one) => one.to === (isComing ? from : to));
    const [verb, way] = isComing ? ['arrive', 'from'] : ['leave', 'to'];
    const where = side ? ` ${way} the ${DIRECTION_NAMES[side.direction]}` : '';
    const line = `${the(thing)} ${verb}${isPlural(thing) ? '' : 's'}${where}.`;
    return line.charAt(0).toUpperCase() + line.slice(1);
  });
  return lines.join('\n');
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
  const names = thingsCarried(story, state).map(
    (thing) => a(thing) + (isWorn(thing, state) ? ' (worn)' : ''),
  );
  return `You are carrying ${listed(names) || 'nothing'}.`;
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

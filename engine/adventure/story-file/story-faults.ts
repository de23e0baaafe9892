import { significant } from '../parser/names';
import { COMPASS, GRAMMAR_WORDS, wordsOf } from '../parser/words';
import { lockOf, locksOf } from '../world/locks';
import {
  type Condition,
  DIRECTION_NAMES,
  type Room,
  sidesOf,
  type Story,
  type Thing,
  type Use,
} from '../world/story';
import { SCENERY_MARK } from './compile';
import { MAX_FAULTS, type PathFault, type Path, suggest } from './faults';
import { lockFaults } from './lock-faults';

type Kind = 'room' | 'thing' | 'ending' | 'flag';
type Names = string | readonly string[] | undefined;

interface Checker {
  /** Reports each of these names that the story doesn't define. */
  refer(kind: Kind, names: Names, path: Path): void;
  report(path: Path, message: string): void;
}

/** Looking for a near name is slow, so in a huge story only the first faults get one. */
const MAX_COMPARISONS = 2000;

/** Finds the names that point at nothing, and the fields that contradict each other. */
export function referenceFaults(story: Story): PathFault[] {
  const faults: PathFault[] = [];
  const idsOf = (items: readonly { id: string }[]): Set<string> =>
    new Set(items.map(({ id }) => id).filter((id) => !id.includes(SCENERY_MARK)));
  const defined = {
    room: idsOf(story.rooms),
    thing: idsOf(story.things),
    ending: idsOf(story.endings),
    flag: new Set([
      ...story.things.flatMap(({ uses }) => uses.flatMap(({ sets }) => sets ?? [])),
      ...locksOf(story).map(({ flag }) => flag),
    ]),
  };
  let comparisons = 0;
  const check: Checker = {
    report: (path, message) => faults.push({ path, message }),
    refer(kind, names, path) {
      for (const [index, name] of [names ?? []].flat().entries()) {
        if (defined[kind].has(name) || faults.length >= MAX_FAULTS) continue;
        const fault = kind === 'flag' ? 'No use sets the flag' : `There is no ${kind}`;
        const advice = comparisons < MAX_COMPARISONS ? suggest(name, [...defined[kind]]) : '';
        comparisons += defined[kind].size;
        check.report([...path, index], `${fault} "${name}".${advice}`);
      }
    },
  };

  check.refer('room', story.start, ['start']);
  for (const flag of Object.keys(story.score ?? {})) check.refer('flag', flag, ['score', flag]);
  for (const version of story.replies?.flatMap(({ prose }) => prose) ?? [])
    checkCondition(version, ['replies'], check);
  if (!story.endings.some(({ outcome }) => outcome === 'won')) {
    check.report(['endings'], 'A story needs an ending with "outcome: won".');
  }
  for (const room of story.rooms) checkRoom(room, check);
  const things = new Map(story.things.map((thing) => [thing.id, thing]));
  for (const thing of story.things) checkThing(thing, things, check);
  return faults;
}

function checkRoom(room: Room, check: Checker): void {
  checkProse(room, ['rooms', room.id], check);
  for (const { direction, exit } of sidesOf(room)) {
    const path = ['rooms', room.id, 'exits', DIRECTION_NAMES[direction]];
    check.refer('room', exit.to, [...path, 'to']);
    checkCondition(exit, path, check);
    if (exit.lock && !exit.to) check.report(path, 'An exit with a "lock" needs a "to".');
    if (exit.lock && lockOf(room)?.direction !== direction) {
      check.report([...path, 'lock'], 'A room can have only one "lock".');
    }
    for (const fault of exit.lock ? lockFaults(exit.lock) : [])
      check.report([...path, 'lock', ...fault.path], fault.message);
    const isDoor = exit.if ?? exit.count ?? exit.carrying ?? exit.without;
    if ((!exit.to || isDoor) && !exit.refusal) {
      check.report(path, 'An exit with no "to", or with an "if", needs a "refusal".');
    }
  }
}

export function pathOfThing({ id }: Thing): Path {
  const [owner = '', ...key] = id.split(SCENERY_MARK);
  return key.length > 0 ? ['rooms', owner, 'scenery', key.join(SCENERY_MARK)] : ['things', owner];
}

function checkThing(thing: Thing, things: ReadonlyMap<string, Thing>, check: Checker): void {
  const path = pathOfThing(thing);
  for (const name of [thing.name, ...thing.aliases].filter(isUnsayable)) {
    check.report(path, `A thing can’t be called "${name}", which a command would misread.`);
  }
  checkProse(thing, path, check);
  check.refer('room', thing.in, [...path, 'in']);
  if (thing.kind === 'portable' && thing.in.length > 1) {
    check.report([...path, 'in'], 'Only a "fixed" or "scenery" thing can be in several rooms.');
  }
  if (thing.threat) {
    const { onPassing, onStaying } = thing.threat;
    if (thing.kind === 'portable') check.report([...path, 'kind'], 'A threat can’t be portable.');
    check.refer('ending', onPassing, [...path, 'threat', 'onPassing']);
    if (onStaying !== onPassing) check.refer('ending', onStaying, [...path, 'threat', 'onStaying']);
  }
  if (thing.light) checkCondition(thing.light, [...path, 'light'], check);
  if (thing.container && (thing.kind === 'portable' || thing.in.length > 1)) {
    check.report(
      [...path, 'container'],
      'A container stays in one room. For a box to carry, write a use that reveals what is in it.',
    );
  }
  thing.uses.forEach((use, index) =>
    checkUse(use, [...path, ...pathOfUse(thing, index)], things, check),
  );
}

/** Where the author wrote what became this use, from the thing's own place. */
function pathOfUse({ uses, topics, container }: Thing, index: number): Path {
  const use = uses[index];
  const topic = topics?.find(({ name }) => name === use?.topic);
  if (topic) return ['topics', [topic.name, ...topic.aliases].join(', ')];
  return container && use?.unless?.includes(container.flag) && use.verbs?.includes('unlock')
    ? ['container']
    : ['uses', index];
}

function isUnsayable(name: string): boolean {
  const words = significant(wordsOf(name)).join(' ');
  return !/[\p{L}\p{N}]/u.test(words) || COMPASS.has(words) || GRAMMAR_WORDS.has(words);
}

function checkUse(use: Use, path: Path, things: ReadonlyMap<string, Thing>, check: Checker): void {
  checkCondition(use, path, check);
  check.refer('room', use.in, [...path, 'in']);
  check.refer('ending', use.ends, [...path, 'ends']);
  for (const field of ['on', 'with', 'spends', 'gives', 'reveals'] as const) {
    check.refer('thing', use[field], [...path, field]);
  }
  for (const field of ['gives', 'reveals'] as const) {
    for (const thing of (use[field] ?? []).flatMap((id) => things.get(id) ?? [])) {
      if (thing.in.length > 0) {
        check.report([...path, field], `"${thing.id}" is in play from the start. Remove its "in".`);
      } else if (field === 'gives' && thing.kind !== 'portable') {
        check.report([...path, field], `"${thing.id}" can’t be carried. Use "reveals".`);
      }
    }
  }
}

function checkProse({ description, replies }: Room | Thing, path: Path, check: Checker): void {
  description.forEach((version, index) =>
    checkCondition(version, [...path, 'description', index], check),
  );
  for (const version of replies.flatMap(({ prose }) => prose)) {
    checkCondition(version, [...path, 'replies'], check);
  }
}

function checkCondition(condition: Condition, path: Path, check: Checker): void {
  check.refer('flag', condition.if, [...path, 'if']);
  check.refer('flag', condition.unless, [...path, 'unless']);
  check.refer('flag', condition.count?.of, [...path, 'count', 'of']);
  check.refer('thing', condition.carrying, [...path, 'carrying']);
  check.refer('thing', condition.without, [...path, 'without']);
  if (condition.count && condition.count.atLeast > new Set(condition.count.of).size) {
    check.report([...path, 'count'], '"atLeast" is more than the number of flags in "of".');
  }
}

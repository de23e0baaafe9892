import { significant } from '../parser/names';
import { COMPASS, GRAMMAR_WORDS, wordsOf } from '../parser/words';
import { lockOf, locksOf } from '../world/locks';
import {
  byId,
  type Condition,
  hasId,
  DIRECTION_NAMES,
  isAlways,
  type Room,
  type Rule,
  rulesIn,
  sidesOf,
  type Story,
  type StoryEvent,
  type Thing,
} from '../world/story';
import { SCENERY_MARK } from './compile';
import { HANDLING } from './compile-rules';
import { MAX_FAULTS, type PathFault, type Path, suggest } from './faults';
import { lockFaults } from './lock-faults';

type Kind = 'room' | 'thing' | 'ending' | 'flag' | 'counter';
type Names = string | readonly string[] | undefined;

interface Checker {
  readonly story: Story;
  /** Those of the things that the story has. */
  things(ids: Names): Thing[];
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
      ...rulesIn(story).flatMap(({ sets }) => sets ?? []),
      ...locksOf(story).map(({ flag }) => flag),
    ]),
    counter: new Set(Object.keys(story.counters ?? {})),
  };
  let comparisons = 0;
  const check: Checker = {
    story,
    things: (ids) =>
      [ids ?? []].flat().flatMap((id) => (hasId(story.things, id) ? byId(story.things, id) : [])),
    report: (path, message) => faults.push({ path, message }),
    refer(kind, names, path) {
      for (const [index, name] of [names ?? []].flat().entries()) {
        if (defined[kind].has(name) || faults.length >= MAX_FAULTS) continue;
        const fault = kind === 'flag' ? 'Nothing sets the flag' : `There is no ${kind}`;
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
  for (const thing of story.things) checkThing(thing, check);
  for (const event of story.events ?? []) checkEvent(event, check);
  checkStart(check);
  return faults;
}

function checkStart(check: Checker): void {
  const { carrying = [], wearing, counters = {} } = check.story;
  for (const id of carrying) {
    const path = [wearing?.includes(id) ? 'wearing' : 'carrying'];
    check.refer('thing', id, path);
    for (const { kind, in: rooms } of check.things(id)) {
      if (kind !== 'portable') check.report(path, `"${id}" can’t be carried, since it is ${kind}.`);
      if (rooms.length > 0) check.report(path, `The player starts with "${id}". Remove its "in".`);
    }
  }
  for (const [name, { start, max }] of Object.entries(counters)) {
    if (start > max) check.report(['counters', name], `"${name}" starts above its "max".`);
  }
}

function checkRoom(room: Room, check: Checker): void {
  checkProse(room, ['rooms', room.id], check);
  if (room.darkWhen) checkCondition(room.darkWhen, ['rooms', room.id, 'dark'], check);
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
    if ((!exit.to || !isAlways(exit)) && !exit.refusal) {
      check.report(path, 'An exit with no "to", or with a condition, needs a "refusal".');
    }
  }
}

export function pathOfThing({ id }: Thing): Path {
  const [owner = '', ...key] = id.split(SCENERY_MARK);
  return key.length > 0 ? ['rooms', owner, 'scenery', key.join(SCENERY_MARK)] : ['things', owner];
}

function checkThing(thing: Thing, check: Checker): void {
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
  if (thing.surface && (thing.kind === 'portable' || thing.in.length > 1 || thing.container)) {
    check.report([...path, 'surface'], 'A surface stays in one room, and is no container.');
  }
  if (thing.wearable && thing.kind !== 'portable') {
    check.report([...path, 'wearable'], 'Only a portable thing can be worn.');
  }
  thing.uses.forEach((use, index) => {
    const at = [...path, ...pathOfUse(thing, index)];
    check.refer('thing', use.on, [...at, 'on']);
    if (!thing.wearable || !use.carrying?.includes(thing.id)) checkWearing(use, at, check);
    checkRule(use, at, check);
  });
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

function checkEvent(event: StoryEvent, check: Checker): void {
  const { path, when, triggers, thing, on } = event;
  if (triggers.length === 0) check.report(path, 'An event needs "after", "instead" or "refused".');
  if (when === 'instead' && event.text === undefined)
    check.report(path, 'An event with "instead" needs a "text".');
  if (thing !== undefined && !triggers.every((one) => HANDLING.includes(one))) {
    check.report(
      path,
      'An event about a thing can only be for take, drop and use. Split it in two.',
    );
  }
  if (on !== undefined && triggers.some((one) => one !== 'drop'))
    check.report([...path, 'on'], '"on" only goes with drop. For a thing at hand, write "with".');
  if (check.things(on).some(({ surface, container }) => !surface && !container))
    check.report([...path, 'on'], `Nothing can be put on "${on}". Give it "surface: true".`);
  check.refer('thing', thing, [...path, 'thing']);
  check.refer('thing', on, [...path, 'on']);
  checkWearing(event, path, check);
  checkRule(event, path, check);
}

function checkWearing({ sets = [] }: Rule, path: Path, check: Checker): void {
  for (const flag of sets) {
    if (check.things(flag.replace(/-worn$/, '')).some(({ wearable }) => wearable?.flag === flag))
      check.report([...path, 'sets'], `Only putting the thing on sets "${flag}".`);
  }
}

function checkMoves({ moves = {}, sends }: Rule, path: Path, check: Checker): void {
  check.refer('room', sends, [...path, 'player']);
  for (const [id, rooms] of Object.entries(moves)) {
    check.refer('thing', id, [...path, id]);
    check.refer('room', rooms, [...path, id]);
    if (check.things(id).some((thing) => thing.in.length > 1))
      check.report([...path, id], `"${id}" is in several rooms, so it can’t be moved.`);
  }
}

function checkRule(rule: Rule, path: Path, check: Checker): void {
  checkCondition(rule, path, check);
  checkMoves(rule, [...path, 'moves'], check);
  check.refer('room', rule.in, [...path, 'in']);
  check.refer('ending', rule.ends, [...path, 'ends']);
  check.refer('flag', rule.clears, [...path, 'clears']);
  check.refer('counter', rule.resets, [...path, 'resets']);
  check.refer('counter', Object.keys(rule.adds ?? {}), [...path, 'adds']);
  if (rule.clears?.some((flag) => rule.sets?.includes(flag))) {
    check.report(
      [...path, 'clears'],
      'It sets and clears one flag. For a switch, write a use for each.',
    );
  }
  for (const field of ['with', 'spends', 'gives', 'reveals'] as const) {
    check.refer('thing', rule[field], [...path, field]);
  }
  for (const field of ['gives', 'reveals'] as const) {
    for (const thing of check.things(rule[field])) {
      if (check.story.carrying?.includes(thing.id)) {
        check.report([...path, field], `The player starts with "${thing.id}", so it is not new.`);
      } else if (thing.in.length > 0) {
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
  for (const field of ['atLeast', 'atMost'] as const) {
    check.refer('counter', Object.keys(condition[field] ?? {}), [...path, field]);
  }
  for (const [name, least] of Object.entries(condition.atLeast ?? {})) {
    const max = check.story.counters?.[name]?.max ?? Infinity;
    if (least > max)
      check.report([...path, 'atLeast'], `"${name}" never gets past its "max", ${max}.`);
  }
  if (condition.count && condition.count.atLeast > new Set(condition.count.of).size) {
    check.report([...path, 'count'], '"atLeast" is more than the number of flags in "of".');
  }
}

// Importing lists, stories and hand-ins. None of those here is ever replaced.

import { completedBy, hasSameWords, isCopy, uniqueList } from '../lists/copies';
import { mergeWordSets, withHandIn } from '../teaching/results/results';
import { type ClassResults, type HandIn, NO_RESULTS, resultsName } from '../teaching/results/saves';
import { fingerprintOf } from './fingerprints';
import { keyIn, wasImported } from './imported';
import { KINDS, ownerOf, type SaveKind, saveOf, savesOf } from './kinds';
import type { LocalId, Merger } from './merger';
import { uniqueStory, withRightsOf } from './stories';

interface Collection<T> {
  readonly kind: SaveKind<readonly T[]> & { readonly name: string };
  readonly item: 'list' | 'story';
  readonly contentOf: (thing: T) => unknown;
  readonly hasSameContent: (one: T, other: T) => boolean;
  /** Whether two are copies of one, the surest test first. */
  readonly tests: readonly ((one: T, other: T) => boolean)[];
  readonly unique: (others: readonly T[], added: T) => T;
  readonly complete?: (thing: T, copy: T) => T;
}

export function importLists(merger: Merger): LocalId {
  return combine(merger, {
    kind: KINDS.lists,
    item: 'list',
    contentOf: ({ rows, language, borrowed }) => [rows, language, borrowed],
    hasSameContent: hasSameWords,
    tests: [(one, other) => one.name === other.name && hasSameWords(one, other), isCopy],
    unique: uniqueList,
    complete: completedBy,
  });
}

export function importStories(merger: Merger): LocalId {
  return combine(merger, {
    kind: KINDS.stories,
    item: 'story',
    contentOf: ({ yaml, isPlayOnly }) => (isPlayOnly ? { yaml, isPlayOnly } : yaml),
    hasSameContent: (one, other) => one.yaml === other.yaml,
    tests: [
      (one, other) => one.id === other.id && one.yaml === other.yaml,
      (one, other) => one.yaml === other.yaml,
    ],
    unique: uniqueStory,
    complete: withRightsOf,
  });
}

/** Pairs each imported thing with its copy here, or with what that was edited into. Adds the rest. */
function combine<T extends { readonly id: string }>(
  merger: Merger,
  { kind, item, contentOf, hasSameContent, tests, unique, complete }: Collection<T>,
): LocalId {
  const [here = [], imported = []] = [saveOf(merger.here, kind), saveOf(merger.backup, kind)];
  const versionOf = (thing: T): unknown => [thing.id, contentOf(thing)];
  const fingerprints = new Map(imported.map((thing) => [thing, fingerprintOf(versionOf(thing))]));
  const cameFrom = ({ id }: T, thing: T): boolean =>
    wasImported(merger.here, keyIn(kind, id), fingerprints.get(thing) ?? '');

  const copies = new Map<string, T>();
  const unpaired = new Set(here);
  for (const isSame of [cameFrom, ...tests]) {
    for (const thing of imported.filter(({ id }) => !copies.has(id))) {
      const copy = [...unpaired].find((other) => isSame(other, thing));
      if (copy && unpaired.delete(copy)) copies.set(thing.id, copy);
    }
  }

  const all = new Map(here.map((thing) => [thing.id, thing]));
  for (const thing of imported) {
    const copy = copies.get(thing.id) ?? unique([...all.values()], thing);
    const isNew = merger.isNew(keyIn(kind, copy.id), versionOf(thing));
    copies.set(thing.id, copy);
    all.set(copy.id, isNew && complete ? complete(copy, thing) : copy);
    if (!hasSameContent(copy, thing)) merger.leftOut.push({ kind: item, id: copy.id });
  }
  if (merger.backup.has(kind.name)) merger.changes.set(kind.name, [...all.values()]);
  return (id) => copies.get(id)?.id ?? id;
}

/** A pass stays with the list that has it here, and the rest of its class joins it there. */
export function importHandIns({ here, backup, changes, leftOut }: Merger, listId: LocalId): void {
  const holders = new Map<string, string[]>();
  for (const [name, { handIns }] of savesOf(here, KINDS.classResults))
    for (const { pass } of handIns) holders.set(pass, [...(holders.get(pass) ?? []), name]);
  const resultsIn = (name: string): ClassResults =>
    (changes.get(name) ?? here.get(name) ?? NO_RESULTS) as ClassResults;

  for (const [name, theirs] of savesOf(backup, KINDS.classResults)) {
    const own = resultsName(listId(ownerOf(name, KINDS.classResults)));
    const holdersOf = ({ pass }: HandIn): string[] => holders.get(pass) ?? [];
    const choose = (names: string[]): string | undefined => (names.includes(own) ? own : names[0]);
    const home = choose(theirs.handIns.flatMap(holdersOf)) ?? own;
    const hasNewPass = theirs.handIns.some(({ pass }) => !holders.has(pass));
    if (hasNewPass || home === own) changes.set(home, mergeWordSets(resultsIn(home), theirs));
    for (const handIn of theirs.handIns) {
      const holder = choose(holdersOf(handIn)) ?? home;
      const merged = withHandIn(resultsIn(holder), handIn);
      changes.set(holder, merged);
      if (merged.handIns.find(({ pass }) => pass === handIn.pass)?.name !== handIn.name)
        leftOut.push({
          kind: 'hand-in',
          id: ownerOf(holder, KINDS.classResults),
          pupil: handIn.name,
        });
    }
  }
}

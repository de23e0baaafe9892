// A list's hand-ins as a grid of pupils by words.

import { groupBy } from '../../group';
import type { Task } from '../../task';
import type { KeyedEntry } from '../../words/entry';
import { isAsSet } from '../practice/pass';
import type { Mark } from './hand-in-link';
import type { HandIn } from './saves';
import { gistOf } from './strays';

const COMMONEST = 3;

/** Each pupil's hand-ins. */
type Pupils = readonly (readonly HandIn[])[];

/** A wrong answer, and how many pupils gave it. */
export interface Tally {
  readonly text: string;
  readonly pupils: number;
}

export interface Column {
  readonly word: string;
  readonly written: string;
  /** False once a correction has taken the word out. */
  readonly isInList: boolean;
  /** In pupils, so that one who practises often weighs no more than the others. */
  readonly askedOf: number;
  readonly missedBy: number;
  /** The commonest few of each. */
  readonly misspellings: readonly Tally[];
  /** Wrong choices and translations. */
  readonly mixUps: readonly Tally[];
}

export interface Row {
  readonly handIn: HandIn;
  /** Which of the pupil's passes at the same part of the list this is, from 1 in the order of arrival. */
  readonly attempt: number;
  readonly attempts: number;
  /** At the first try. */
  readonly right: number;
  readonly asked: number;
  readonly marks: ReadonlyMap<string, Mark>;
  readonly typed: ReadonlyMap<string, string>;
  /** Undefined if nothing is set, or the hand-in is too old to say how it was asked. */
  readonly isAsSet: boolean | undefined;
}

export interface Grid {
  /** The words that anyone was asked, the hardest first, and last those that have left the list. */
  readonly columns: readonly Column[];
  /** By name, with a pupil's passes together. */
  readonly rows: readonly Row[];
  readonly pupils: number;
}

export function gridOf(
  handIns: readonly HandIn[],
  words: readonly Pick<KeyedEntry, 'key' | 'written'>[],
  set?: Task,
): Grid {
  const byName = new Intl.Collator(undefined, { numeric: true });
  const pupils = [...groupBy(handIns, ({ name }) => name.toLowerCase())]
    .sort(([one], [other]) => byName.compare(one, other))
    .map(([, passes]) => passes);
  const rows = pupils.flatMap((passes) =>
    passes.map((handIn) => {
      const atPart = passes.filter(
        ({ part }) => part?.number === handIn.part?.number && part?.of === handIn.part?.of,
      );
      const marks = marksOf(handIn);
      const [right, asked] = [handIn.right.length, marks.size];
      return {
        handIn,
        attempt: atPart.indexOf(handIn) + 1,
        attempts: atPart.length,
        right,
        asked,
        marks,
        typed: new Map(handIn.typed),
        isAsSet: wasAsSet(handIn, set),
      };
    }),
  );
  return { columns: columnsOf(pupils, words), rows, pupils: pupils.length };
}

function wasAsSet({ activity, task }: HandIn, set: Task | undefined): boolean | undefined {
  if (!set?.step && !set?.prompt) return undefined;
  if (activity !== 'practice') return false;
  return task && isAsSet(task, set);
}

/** A wrong choice is spelled as the list has it, and a translation is not the word. */
export function isSpelling({ task }: HandIn): boolean {
  return task?.step !== 'choose' && task?.prompt !== 'reverse';
}

/** By word, the commonest first. Capitals make no other answer, and a sentence counts by its slips. */
function talliesOf(pupils: Pupils, counts: (handIn: HandIn) => boolean): Map<string, Tally[]> {
  const answers = pupils.flatMap((passes, pupil) =>
    passes
      .filter(counts)
      .flatMap(({ typed = [] }) =>
        typed.map(([word, text]) => ({ pupil, word, text: gistOf(text, word) })),
      ),
  );
  return new Map(
    Array.from(
      groupBy(answers, ({ word }) => word),
      ([word, ofWord]) => {
        const tallies = Array.from(
          groupBy(ofWord, ({ text }) => text.toLowerCase()),
          ([lower, same]) => ({
            text: same[0]?.text ?? lower,
            pupils: new Set(same.map(({ pupil }) => pupil)).size,
          }),
        );
        return [word, tallies.sort((a, b) => b.pupils - a.pupils).slice(0, COMMONEST)];
      },
    ),
  );
}

function marksOf(handIn: HandIn): Map<string, Mark> {
  return new Map(
    (['right', 'mended', 'missed'] as const).flatMap((mark) =>
      handIn[mark].map((word) => [word, mark] as const),
    ),
  );
}

function columnsOf(
  pupils: Pupils,
  words: readonly Pick<KeyedEntry, 'key' | 'written'>[],
): Column[] {
  const pupilsBy = (wordsOf: (handIn: HandIn) => string[]): Map<string, string[]> =>
    groupBy(
      pupils.flatMap((passes) => [...new Set(passes.flatMap(wordsOf))]),
      (word) => word,
    );
  const asked = pupilsBy(({ right, mended, missed }) => [...right, ...mended, ...missed]);
  const missed = pupilsBy((handIn) => [...handIn.mended, ...handIn.missed]);
  const misspellings = talliesOf(pupils, isSpelling);
  const mixUps = talliesOf(pupils, (handIn) => !isSpelling(handIn));
  const listed = new Map(
    words.filter(({ key }) => asked.has(key)).map(({ key, written }) => [key, written]),
  );
  // Words that are equally hard stay in the list's order.
  return [...new Set([...listed.keys(), ...asked.keys()])]
    .map((word) => ({
      word,
      written: listed.get(word) ?? word,
      isInList: listed.has(word),
      askedOf: asked.get(word)?.length ?? 0,
      missedBy: missed.get(word)?.length ?? 0,
      misspellings: misspellings.get(word) ?? [],
      mixUps: mixUps.get(word) ?? [],
    }))
    .sort(
      (a, b) =>
        Number(b.isInList) - Number(a.isInList) ||
        b.missedBy / b.askedOf - a.missedBy / a.askedOf ||
        b.missedBy - a.missedBy,
    );
}

// Takes links in for one list, and accounts for each.

import type { PackedFault } from '../../formats/packed-link';
import { splitsOf } from '../sharing/parts';
import type { FoundLink } from './find-links';
import { fingerprintOf, nameInBrokenCode, type SentHandIn, withWords } from './hand-in-link';
import { withHandIn, withWordSet } from './results';
import type { ClassResults, HandIn } from './saves';

export interface Skipped {
  readonly reason:
    | PackedFault
    | 'other-list'
    | 'other-class'
    /** A class's result came to a list that was shared by itself, or the other way round. */
    | 'for-class'
    | 'no-class'
    /** Its pupil or its list is only in another device's copy of the class. */
    | 'set-elsewhere'
    | 'left-class'
    | 'removed';
  readonly line: number;
  /** The pupil's, where it can be read. */
  readonly name: string | null;
  readonly code: string;
}

export interface Receipt {
  /** The pupils' names, one for each new pass. */
  readonly added: string[];
  /** Passes that were here, and now have more words mended. */
  readonly updated: string[];
  readonly repeated: string[];
  /** Passes that were here under another name, which they keep. */
  readonly renamed: { readonly name: string; readonly kept: string }[];
  readonly skipped: Skipped[];
}

export function newReceipt(): Receipt {
  return { added: [], updated: [], repeated: [], renamed: [], skipped: [] };
}

export function joinReceipts(one: Receipt, other: Receipt): Receipt {
  return {
    added: [...one.added, ...other.added],
    updated: [...one.updated, ...other.updated],
    repeated: [...one.repeated, ...other.repeated],
    renamed: [...one.renamed, ...other.renamed],
    skipped: [...one.skipped, ...other.skipped],
  };
}

export function skipped({ line, code, read }: FoundLink, reason: Skipped['reason']): Skipped {
  if (read.ok) return { reason, line, name: read.value.name, code };
  return { reason, line, name: read.error === 'newer' ? null : nameInBrokenCode(code), code };
}

/** `wordSet` is the list's as it is now. A class has several lists, which add to one `receipt`. */
export function receive(
  before: ClassResults,
  wordSet: readonly string[],
  links: readonly FoundLink[],
  { isForClass = false, receipt = newReceipt() } = {},
): { results: ClassResults; receipt: Receipt } {
  const sets = [wordSet, ...before.wordSets];
  const known = new Map<string, Found | undefined>();
  let results = before;
  for (const link of links) {
    const { read } = link;
    if (!read.ok || (read.value.origin && !isForClass)) {
      receipt.skipped.push(skipped(link, read.ok ? 'for-class' : read.error));
      continue;
    }
    const { name, pass, fingerprint } = read.value;
    if (!known.has(fingerprint))
      known.set(fingerprint, asWhole(read.value, sets) ?? asPart(read.value, sets));
    const found = known.get(fingerprint);
    if (!found) {
      receipt.skipped.push(skipped(link, 'other-list'));
      continue;
    }
    const here = results.handIns.find((handIn) => handIn.pass === pass);
    const { words, ...ofPart } = found;
    const after = withHandIn(results, { ...withWords(read.value, words), ...ofPart });
    if (!here) receipt.added.push(name);
    else if (here.name !== name) receipt.renamed.push({ name, kept: here.name });
    else receipt[after === results ? 'repeated' : 'updated'].push(name);
    results = after;
  }
  // A site's list can be corrected without this browser seeing it happen.
  return { results: results === before ? before : withWordSet(results, wordSet), receipt };
}

export interface Candidate {
  readonly wordSet: readonly string[];
  readonly results: ClassResults;
}

/**
 * The list that an opened link is for. Of several, it is the one that has the pass already. Then a
 * whole list comes before a part of one, and among those one that has the words now, then one with
 * other hand-ins, and then the first.
 */
export function listFor<T extends Candidate>(
  sent: Pick<SentHandIn, 'pass' | 'fingerprint' | 'size'>,
  candidates: readonly T[],
): T | undefined {
  const fitting = [asWhole, asPart].flatMap((find) => {
    const current = candidates.filter(({ wordSet }) => find(sent, [wordSet]));
    return [
      ...current.filter(({ results }) => results.handIns.length > 0),
      ...current,
      ...candidates.filter(({ results }) => find(sent, results.wordSets)),
    ];
  });
  const hasPass = ({ results }: T): boolean =>
    results.handIns.some(({ pass }) => pass === sent.pass);
  return fitting.find(hasPass) ?? fitting[0];
}

type Words = readonly string[];
type Sought = Pick<SentHandIn, 'fingerprint' | 'size'>;

interface Found extends Pick<HandIn, 'part'> {
  readonly words: Words;
}

function asWhole(sought: Sought, sets: readonly Words[]): Found | undefined {
  const words = sets.find((set) => isSought(sought, set));
  return words && { words };
}

function asPart(sought: Sought, sets: readonly Words[]): Found | undefined {
  for (const set of sets.filter(({ length }) => length > sought.size)) {
    for (const parts of splitsOf(set)) {
      const words = parts.find((part) => isSought(sought, part));
      if (words) return { words, part: { number: parts.indexOf(words) + 1, of: parts.length } };
    }
  }
  return undefined;
}

function isSought({ fingerprint, size }: Sought, words: Words): boolean {
  return words.length === size && fingerprintOf(words) === fingerprint;
}

// Changes to the hand-ins of one list. A pass counts once, under the name that it first came with.

import type { ClassResults, HandIn } from './saves';
import { withWordSet } from './word-set';

export function withHandIn(results: ClassResults, added: HandIn): ClassResults {
  const { handIns } = results;
  const here = handIns.find(({ pass }) => pass === added.pass);
  if (!here) return { ...results, handIns: [...handIns, added] };

  // Only a missed word can change within a pass, so its links may come in any order.
  const mended = here.missed.filter((word) => added.mended.includes(word));
  if (mended.length === 0) return results;
  const merged = {
    ...here,
    mended: [...here.mended, ...mended],
    missed: here.missed.filter((word) => !mended.includes(word)),
  };
  return { ...results, handIns: handIns.map((other) => (other === here ? merged : other)) };
}

export function withoutPasses(results: ClassResults, passes: readonly string[]): ClassResults {
  return { ...results, handIns: results.handIns.filter(({ pass }) => !passes.includes(pass)) };
}

export function mergeClassResults(here: ClassResults, imported: ClassResults): ClassResults {
  const wordSets = [...here.wordSets, ...imported.wordSets];
  return imported.handIns.reduce(withHandIn, wordSets.reduceRight(withWordSet, here));
}

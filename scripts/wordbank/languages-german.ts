// Words that German makes by rule, and that its dictionaries lack.

import { ANSWER } from './corrections';

/** `Freiburg` and `Hoffmann` are compounds too. The bank's deny.txt has the names that this misses. */
const NAME_ENDING =
  /(bach|berg|born|brück|brücken|brunn|burg|dorf|felde?|furt|gau|hagen|hall|hausen|heim|hofen|ingen|kirchen|land|leben|mann|rode|see|stadt|stein|tal|walde?|weiler)(s|er[ns]?)?$/;

export function derivedGerman(inUse: readonly string[], forms: ReadonlySet<string>): string[] {
  const words = inUse.filter((word) => ANSWER.test(word));
  return [
    ...words.filter((word) => !NAME_ENDING.test(word) && isCompound(word, forms)),
    ...words.flatMap((word) => shortFormOf(word, forms) ?? []),
  ];
}

/** Most of Wikipedia's unlisted words are names, but not `Kirchturm`, `Kriegsende` or `aufnahm`. */
function isCompound(word: string, forms: ReadonlySet<string>): boolean {
  const isFirstPart = (part: string): boolean =>
    [part, part.replace(/s$/, ''), `${part}e`, `${part}en`].some((form) => forms.has(form));
  for (let cut = 3; cut <= word.length - 4; cut++)
    if (forms.has(word.slice(cut)) && isFirstPart(word.slice(0, cut))) return true;
  return false;
}

/** `tauchen` gives `tauch`, as in `tauch!` and `ich tauch`. A verb such as `rechnen` needs its `e`. */
function shortFormOf(word: string, forms: ReadonlySet<string>): string | undefined {
  const stem = word.replace(/e?n$/, '');
  const regular = [`${word}d`, `${stem}e`, `${stem}t`];
  return stem !== word && regular.every((form) => forms.has(form)) ? stem : undefined;
}

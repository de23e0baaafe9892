// Which words are answers, and which others the sources put forward.

import { ANSWER, CorrectionError, type Corrections, type Labels } from './corrections';
import { basesOf, plainBasesOf } from './inflections';
import { readBlockLists, readFirstNames, readRanks, readScowl } from './sources';
import { readSenses, type Sense } from './wordnet';

/** The frequency ranks below which a word is known to most players, and to all. */
const KNOWN_RANK = 21_000;
const WELL_KNOWN_RANK = 10_000;

export interface Answer extends Labels {
  readonly word: string;
  readonly definition: string;
  readonly wellKnown: boolean;
}

/** A word is an answer once it has been labelled and defined. */
export function chooseAnswers(corrections: Corrections): Answer[] {
  const { labels, senses, deny } = corrections;
  const [core, ranks, names] = [readScowl(20, ['american']), readRanks(), readFirstNames()];
  const rows = [...labels].filter(([word]) => !deny.has(word)).sort(([a], [b]) => (a < b ? -1 : 1));
  const words = rows.map(([word]) => word);
  const refuse = (faulty: readonly string[], cure: string): void => {
    if (faulty.length > 0) throw new CorrectionError(`labels.tsv: ${cure}: ${faulty.join(', ')}.`);
  };
  refuse(words.filter(blockedTest(corrections)), 'these are blocked, so deny or allow them');
  refuse(
    words.filter((word) => !senses.has(word)),
    'define these in senses.tsv',
  );
  return rows.map(([word, labelled]) => {
    // Subtitles have no capitals here, so a name lends its rank to a rarer word.
    const isCommon =
      (ranks.get(word) ?? Infinity) < WELL_KNOWN_RANK && (core.has(word) || !names.has(word));
    // The first edition was graded before there were labels, and its grades must stay.
    const wellKnown = isCommon || (labelled.edition > 1 && labelled.familiarity === 'child');
    return { word, ...labelled, definition: senses.get(word) ?? '', wellKnown };
  });
}

/** Common headwords that are neither labelled nor turned down yet, to grow the bank from. */
export function candidates(corrections: Corrections): string[] {
  const { labels, deny } = corrections;
  const [core, everyday] = [readScowl(20, ['american']), readScowl(35, ['american'])];
  const [ranks, senses, isBlocked] = [readRanks(), readSenses(everyday), blockedTest(corrections)];
  return [...everyday].sort().filter((word) => {
    if (!ANSWER.test(word) || labels.has(word) || deny.has(word) || isBlocked(word)) return false;
    const isKnown =
      (ranks.get(word) ?? Infinity) < KNOWN_RANK || (core.has(word) && ranks.has(word));
    return isKnown && senses.has(word) && !isInflection(word, everyday, senses);
  });
}

/** A word's plural and tenses are blocked or allowed along with it. */
function blockedTest({ allow, block }: Corrections): (word: string) => boolean {
  const listed = new Set(readBlockLists());
  return (word) => {
    const forms = [word, ...plainBasesOf(word)];
    if (block.has(word)) return true;
    if (forms.some((form) => allow.has(form))) return false;
    return forms.some((form) => block.has(form) || listed.has(form));
  };
}

function isInflection(
  word: string,
  dictionary: ReadonlySet<string>,
  senses: ReadonlyMap<string, readonly Sense[]>,
): boolean {
  if (plainBasesOf(word).some((base) => base.length > 2 && dictionary.has(base))) return true;
  const describes = ({ part }: Sense): boolean => part === 'adj' || part === 'adv';
  const [likeliest] = senses.get(word) ?? [];
  if (!likeliest || !describes(likeliest)) return false;
  return [...basesOf(word, 'er'), ...basesOf(word, 'est')].some((base) =>
    senses.get(base)?.some(describes),
  );
}

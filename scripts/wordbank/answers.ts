// Which words are answers, and what they mean.

import { maskDefinition } from '@engine/words/mask';
import { ANSWER, CorrectionError, type Corrections } from './corrections';
import { tidyGloss } from './gloss';
import { basesOf, plainBasesOf } from './inflections';
import { readBlockLists, readFirstNames, readRanks, readScowl } from './sources';
import { readSenses, type Sense } from './wordnet';

/** The frequency ranks below which a word is known to most players, and to all. */
const KNOWN_RANK = 21_000;
const WELL_KNOWN_RANK = 10_000;

export interface Answer {
  readonly word: string;
  readonly definition: string;
  readonly wellKnown: boolean;
}

export function chooseAnswers(corrections: Corrections): Answer[] {
  const { allow, deny } = corrections;
  const core = readScowl(20, ['american']);
  const everyday = readScowl(35, ['american']);
  const ranks = readRanks();
  const names = readFirstNames();
  const words = new Set([...everyday, ...allow]);
  const senses = readSenses(words);
  const isBlocked = blockedTest(corrections);
  const answers: Answer[] = [];
  const undefinedWords: string[] = [];
  for (const word of [...words].sort()) {
    if (!ANSWER.test(word) || deny.has(word) || isBlocked(word)) continue;
    const rank = ranks.get(word) ?? Infinity;
    const known = rank < KNOWN_RANK || (core.has(word) && ranks.has(word));
    if (!allow.has(word) && (!known || isInflection(word, everyday, senses))) continue;
    const definition = corrections.senses.get(word) ?? define(word, senses, isBlocked);
    if (definition) {
      // Subtitles have no capitals here, so a name lends its rank to a rarer word.
      const wellKnown = rank < WELL_KNOWN_RANK && (core.has(word) || !names.has(word));
      answers.push({ word, definition, wellKnown });
    } else if (allow.has(word)) {
      undefinedWords.push(word);
    }
  }
  if (undefinedWords.length > 0) {
    throw new CorrectionError(`allow.txt: define ${undefinedWords.join(', ')} in senses.tsv.`);
  }
  return answers;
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

function define(
  word: string,
  senses: ReadonlyMap<string, readonly Sense[]>,
  isBlocked: (word: string) => boolean,
): string | undefined {
  for (const { gloss } of senses.get(word) ?? []) {
    const definition = tidyGloss(gloss);
    if (
      !definition ||
      definition
        .toLowerCase()
        .match(/[a-z]+/g)
        ?.some(isBlocked)
    )
      continue;
    // As a hint it must still say something.
    if (/[a-z]{3}/i.test(maskDefinition(word, definition))) return definition;
  }
  return undefined;
}

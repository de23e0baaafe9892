// The English bank's recipe. Its sources know inflections and sounds, which the others' don't.

import { BANK_FILES } from '@engine/site';
import { DEFAULT_BANK } from '@engine/words/bank';
import type { Recipe } from './answers';
import type { Corrections } from './corrections';
import { otherEntries } from './dictionary';
import { basesOf, plainBasesOf, pluralOf } from './inflections';
import { groupByRhyme, syllablesOf } from './sounds';
import { readBlockLists, readFirstNames, readRanks, readScowl } from './sources';
import { readSenses, type Sense } from './wordnet';

/** The frequency ranks below which a word is known to most players, and to all. */
const KNOWN_RANK = 21_000;
const WELL_KNOWN_RANK = 10_000;

export function englishRecipe(corrections: Corrections): Recipe {
  const [core, ranks, names] = [readScowl(20, ['american']), readRanks(), readFirstNames()];
  const rankOf = (word: string): number => ranks.get(word) ?? Infinity;
  const isListed = blockedTest(corrections);
  const isOffensive = (word: string): boolean => corrections.offensive.has(word);
  return {
    yearsBetweenRepeats: 5,
    isBlocked: (word) => isListed(word) || isOffensive(word),
    isOffensive,
    syllablesOf,
    isWellKnown(word, { edition, familiarity }) {
      // Subtitles have no capitals here, so a name lends its rank to a rarer word.
      const isCommon = rankOf(word) < WELL_KNOWN_RANK && (core.has(word) || !names.has(word));
      // The first edition is graded without labels, since its seeds depend on its grades.
      return isCommon || (edition > 1 && familiarity === 'child');
    },
    guesses() {
      const dictionary = readScowl(70, ['american', 'british']);
      const newer = [...corrections.allow].filter((word) => !dictionary.has(word));
      return [...dictionary, ...newer, ...newer.map(pluralOf)];
    },
    candidates() {
      const everyday = readScowl(35, ['american']);
      const senses = readSenses(everyday);
      return [...everyday].sort().filter((word) => {
        const isKnown = rankOf(word) < KNOWN_RANK || (core.has(word) && ranks.has(word));
        return isKnown && senses.has(word) && !isInflection(word, everyday, senses);
      });
    },
    otherEntries: (answers, guesses) =>
      otherEntries(answers, new Set(guesses), corrections, rankOf),
    otherFiles(guesses) {
      const rhymes = groupByRhyme(guesses).map((words) => `${words.join(' ')}\n`);
      return [[BANK_FILES.rhymes(DEFAULT_BANK.id), rhymes.join('')]];
    },
  };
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

// `npm run wordbank` makes the files in wordlists/, and `npm run wordbank spanish` those of one bank.
// `npm run wordbank spanish candidates` only prints words that could be added.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { plainCapitals } from '@engine/teaching/word-search/blocked-words';
import { MAX_SIDE } from '@engine/teaching/word-search/word-search';
import { groupBy } from '@engine/group';
import { GAME_IDS } from '@engine/guessing/registry/games';
import { BANK_FILES } from '@engine/site';
import { type Bank, BANKS, DEFAULT_BANK, formatBank, formatDetails } from '@engine/words/bank';
import { type Entry, formatEntries } from '@engine/words/dictionary';
import { packBank } from '@engine/words/packed-bank';
import { DIFFICULTIES, type Word, writtenOf } from '@engine/words/word';
import { chooseAnswers, type Recipe } from './answers';
import { ANSWER, CorrectionError, type Corrections, parseCorrections } from './corrections';
import { englishRecipe } from './english';
import { gradeAnswers } from './grades';
import { recipeFor } from './languages';
import { completeSchedule } from './schedule';
import { joinNotices, readBlockLists, readEveryBlockList, readLicences } from './sources';

const WORDLISTS = fileURLToPath(new URL('../../wordlists', import.meta.url));

type NamedText = [name: string, text: string];

/** A new bank starts with no schedule, and needs only those corrections that it has. */
function read(file: string): string {
  const path = join(WORDLISTS, file);
  return existsSync(path) ? readFileSync(path, 'utf8') : '';
}

function correctionsOf({ id }: Bank): Corrections {
  return parseCorrections(id, (file) => read(`corrections/${file}`));
}

function recipeOf(bank: Bank, corrections: Corrections): Recipe {
  return bank === DEFAULT_BANK ? englishRecipe(corrections) : recipeFor(bank, corrections);
}

function bankFiles(bank: Bank): NamedText[] {
  const { id, language } = bank;
  const corrections = correctionsOf(bank);
  const recipe = recipeOf(bank, corrections);
  const chosen = chooseAnswers(bank, corrections, recipe);
  const answers = gradeAnswers(chosen, language);
  const labelled = [...corrections.labels.keys()].map((word) => word.toLowerCase());
  const guesses = [...new Set([...recipe.guesses(), ...corrections.guesses, ...labelled])].sort();
  const wellKnown = answers.filter((_, place) => chosen[place]?.wellKnown);
  const offensive = guesses.filter(recipe.isOffensive ?? recipe.isBlocked);
  const entries = [
    ...answers.map((word) => ({ written: writtenOf(word), definition: word.definition ?? '' })),
    ...(recipe.otherEntries?.(chosen, guesses) ?? []),
  ];

  const levels = DIFFICULTIES.map(
    (level) => `${answers.filter(({ difficulty }) => difficulty === level).length} ${level}`,
  );
  console.log(
    `${id}: ${answers.length} answers (${levels.join(', ')}), ${guesses.length} guesses, ${entries.length} words defined`,
  );
  return [
    [BANK_FILES.answers(id), formatBank(answers)],
    [BANK_FILES.packed(id), packBank(answers)],
    [BANK_FILES.guesses(id), `${guesses.join('\n')}\n`],
    [BANK_FILES.blocked(id), `${offensive.join('\n')}\n`],
    [BANK_FILES.details(id), formatDetails(answers)],
    ...definitionFiles(id, entries),
    ...scheduleFiles(id, answers, wellKnown, recipe),
    ...recipe.otherFiles(guesses),
  ];
}

function definitionFiles(bank: string, entries: readonly Entry[]): NamedText[] {
  const wordOf = ({ written }: Entry): string => written.toLowerCase();
  const sorted = entries.toSorted((a, b) => (wordOf(a) < wordOf(b) ? -1 : 1));
  const byFile = groupBy(sorted, (entry) => BANK_FILES.definitions(bank, wordOf(entry)));
  return [...byFile].map(([file, held]) => [file, formatEntries(held)]);
}

function scheduleFiles(
  bank: string,
  answers: readonly Word[],
  wellKnown: readonly Word[],
  { yearsBetweenRepeats }: Recipe,
): NamedText[] {
  const words = new Set(answers.map(writtenOf));
  return GAME_IDS.map((game) => {
    const file = BANK_FILES.schedule(bank, game);
    const committed = read(file).trimEnd().split('\n');
    const schedule = completeSchedule(game, committed, words, wellKnown, yearsBetweenRepeats);
    return [file, `${schedule.join('\n')}\n`];
  });
}

/** Those that are neither labelled nor turned down yet. */
function candidatesFor(bank: Bank): string[] {
  const corrections = correctionsOf(bank);
  const { candidates, isBlocked } = recipeOf(bank, corrections);
  const judged = [...corrections.labels.keys(), ...corrections.deny];
  const known = new Set(judged.map((word) => word.toLowerCase()));
  return candidates().filter((word) => ANSWER.test(word) && !known.has(word) && !isBlocked(word));
}

/** The sources often have only one form of a word, as `tetas` with no `teta`. */
function unspeltIn(bank: Bank): string[] {
  const { avoid, block } = correctionsOf(bank);
  const { language } = bank;
  const listed = [...readBlockLists(language), ...block, ...avoid];
  const forms = listed.flatMap((word) => [word, word.replace(/(?<=\p{L}{2}[^s])s$/u, '')]);
  if (language === 'es') return forms.flatMap((word) => [word, word.replace(/o$/, 'a')]);
  if (language !== 'de') return forms;
  return forms.flatMap((word) => [word, word.normalize('NFD').replaceAll('\u0308', 'e')]);
}

/** An entry such as `a55` is left out, since no grid has digits, and `a` alone is harmless. */
function blockedText(): string {
  const words = [...readEveryBlockList(), ...BANKS.flatMap(unspeltIn)]
    .filter((entry) => /^[\p{L}\p{M}\s'’-]+$/u.test(entry))
    .map(plainCapitals)
    .filter(({ length }) => length <= MAX_SIDE);
  return [
    '# Offensive words, which the filler of a word search must not spell.',
    '# Adapted from cuss (Titus Wormer, MIT) and naughty-words (Shutterstock, Inc., CC BY 4.0),',
    '# with model-chosen additions. The notices are in licences.txt.',
    ...[...new Set(words)].sort(),
    '',
  ].join('\n');
}

/** The words' licences ask for their notices to go with every copy, so the site ships this. */
function licencesText(): string {
  const libraries =
    'The notices of the libraries in the page are in 3rdpartylicenses.txt, beside index.html.\n';
  // The dictionary's package leaves this notice out.
  const cmu = ['The CMU Pronouncing Dictionary', read('corrections/english/cmudict-notice.txt')];
  const notices = [...readLicences(), cmu].map(([source, notice]) => `${source}\n\n${notice}`);
  return joinNotices([read('../LICENSE'), libraries, read('CREDITS.md'), ...notices]);
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { out: { type: 'string', default: WORDLISTS } },
});
const [named, task] = positionals;
const banks = BANKS.filter(({ id }) => id === (named ?? id));
try {
  if (banks.length === 0) throw new CorrectionError(`${named}: there is no such bank.`);
  if (task === 'candidates') console.log(banks.flatMap(candidatesFor).join('\n'));
  else {
    const files = banks.flatMap(bankFiles);
    files.push(['blocked.txt', blockedText()], ['licences.txt', licencesText()]);
    for (const [name, text] of files) {
      mkdirSync(dirname(join(values.out, name)), { recursive: true });
      writeFileSync(join(values.out, name), text);
    }
  }
} catch (error) {
  if (!(error instanceof CorrectionError)) throw error;
  console.error(`wordlists/corrections/${error.message}`);
  process.exitCode = 1;
}

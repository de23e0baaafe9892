// Makes the files in wordlists/, or in the folder that the first argument names.
// With `--candidates` it only prints words that could be added.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { plainCapitals } from '@engine/classroom/blocked-words';
import { MAX_SIDE } from '@engine/classroom/word-search';
import { GAME_IDS } from '@engine/registry/games';
import { BANK_FILES } from '@engine/site';
import { formatBank, formatDefinitions, formatDetails } from '@engine/words/bank';
import { packBank } from '@engine/words/packed-bank';
import { ALPHABET } from '@engine/words/letters';
import { DIFFICULTIES, type Word } from '@engine/words/word';
import { candidates, chooseAnswers } from './answers';
import { CorrectionError, type Corrections, parseCorrections } from './corrections';
import { gradeAnswers } from './grades';
import { pluralOf } from './inflections';
import { completeSchedule } from './schedule';
import { groupByRhyme } from './sounds';
import { readEveryBlockList, readLicences, readScowl } from './sources';

const WORDLISTS = fileURLToPath(new URL('../../wordlists', import.meta.url));
const BANK = 'english';

type NamedText = [name: string, text: string];

function read(file: string): string {
  return readFileSync(join(WORDLISTS, file), 'utf8');
}

function build(folder: string, corrections: Corrections): void {
  const chosen = chooseAnswers(corrections);
  const answers = gradeAnswers(chosen);
  const dictionary = readScowl(70, ['american', 'british']);
  const newer = [...corrections.allow].filter((word) => !dictionary.has(word));
  const added = [
    ...newer,
    ...newer.map(pluralOf),
    ...corrections.guesses,
    ...corrections.labels.keys(),
  ];
  const guesses = [...new Set([...dictionary, ...added])].sort();
  const rhymes = groupByRhyme(guesses).map((words) => `${words.join(' ')}\n`);

  const files = new Map([
    [BANK_FILES.answers(BANK), formatBank(answers)],
    [BANK_FILES.packed(BANK), packBank(answers)],
    [BANK_FILES.guesses(BANK), `${guesses.join('\n')}\n`],
    [BANK_FILES.details(BANK), formatDetails(answers)],
    [BANK_FILES.rhymes(BANK), rhymes.join('')],
    ...definitionFiles(answers),
    ...scheduleFiles(
      answers,
      answers.filter((_, place) => chosen[place]?.wellKnown),
    ),
    ['blocked.txt', blockedText(corrections)],
    ['licences.txt', licencesText()],
  ]);
  for (const [name, text] of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }

  const levels = DIFFICULTIES.map(
    (level) => `${answers.filter(({ difficulty }) => difficulty === level).length} ${level}`,
  );
  console.log(`${answers.length} answers (${levels.join(', ')}), ${guesses.length} guesses`);
}

function definitionFiles(answers: readonly Word[]): NamedText[] {
  return [...ALPHABET].map((letter) => [
    BANK_FILES.definitions(BANK, letter),
    formatDefinitions(answers.filter(({ word }) => word.startsWith(letter))),
  ]);
}

function scheduleFiles(answers: readonly Word[], wellKnown: readonly Word[]): NamedText[] {
  const words = new Set(answers.map(({ word }) => word));
  return GAME_IDS.map((game) => {
    const file = BANK_FILES.schedule(BANK, game);
    const committed = read(file).trimEnd().split('\n');
    return [file, `${completeSchedule(game, committed, words, wellKnown).join('\n')}\n`];
  });
}

/** An entry such as `a55` is left out, since no grid has digits, and `a` alone is harmless. */
function blockedText({ block }: Corrections): string {
  const words = [...readEveryBlockList(), ...block]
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
  const cmu = ['The CMU Pronouncing Dictionary', read('corrections/cmudict-notice.txt')];
  const notices = [...readLicences(), cmu].map(([source, notice]) => `${source}\n\n${notice}`);
  return [read('../LICENSE'), libraries, read('CREDITS.md'), ...notices].join(
    `\n${'-'.repeat(80)}\n\n`,
  );
}

try {
  const corrections = parseCorrections((file) => read(`corrections/${file}`));
  if (process.argv[2] === '--candidates') console.log(candidates(corrections).join('\n'));
  else build(process.argv[2] ?? WORDLISTS, corrections);
} catch (error) {
  if (!(error instanceof CorrectionError)) throw error;
  console.error(`wordlists/corrections/${error.message}`);
  process.exitCode = 1;
}

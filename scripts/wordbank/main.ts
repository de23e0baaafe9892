// Makes the files in wordlists/, or in the folder that the first argument names.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { GAME_IDS } from '@engine/guessing/game';
import { formatBank } from '@engine/words/bank';
import { DIFFICULTIES, type Word } from '@engine/words/word';
import { chooseAnswers } from './answers';
import { CorrectionError, parseCorrections } from './corrections';
import { gradeAnswers } from './grades';
import { pluralOf } from './inflections';
import { completeSchedule } from './schedule';
import { readLicences, readScowl } from './sources';

const WORDLISTS = fileURLToPath(new URL('../../wordlists', import.meta.url));

function build(folder: string): void {
  const corrections = parseCorrections((file) =>
    readFileSync(join(WORDLISTS, 'corrections', file), 'utf8'),
  );
  const chosen = chooseAnswers(corrections);
  const answers = gradeAnswers(chosen);
  const dictionary = readScowl(70, ['american', 'british']);
  const newer = [...corrections.allow].filter((word) => !dictionary.has(word));
  const guesses = [...new Set([...dictionary, ...newer, ...newer.map(pluralOf)])].sort();

  mkdirSync(join(folder, 'licences'), { recursive: true });
  writeFileSync(join(folder, 'answers.tsv'), formatBank(answers));
  writeFileSync(join(folder, 'guesses.txt'), `${guesses.join('\n')}\n`);
  for (const [name, text] of readLicences()) writeFileSync(join(folder, 'licences', name), text);

  writeSchedules(
    folder,
    answers,
    answers.filter((_, place) => chosen[place]?.wellKnown),
  );

  const levels = DIFFICULTIES.map(
    (level) => `${answers.filter(({ difficulty }) => difficulty === level).length} ${level}`,
  );
  console.log(`${answers.length} answers (${levels.join(', ')}), ${guesses.length} guesses`);
}

function writeSchedules(
  folder: string,
  answers: readonly Word[],
  wellKnown: readonly Word[],
): void {
  const words = new Set(answers.map(({ word }) => word));
  mkdirSync(join(folder, 'daily'), { recursive: true });
  for (const game of GAME_IDS) {
    const file = join('daily', `${game}.txt`);
    const committed = readFileSync(join(WORDLISTS, file), 'utf8').trimEnd().split('\n');
    const schedule = completeSchedule(game, committed, words, wellKnown);
    writeFileSync(join(folder, file), `${schedule.join('\n')}\n`);
  }
}

try {
  build(process.argv[2] ?? WORDLISTS);
} catch (error) {
  if (!(error instanceof CorrectionError)) throw error;
  console.error(`wordlists/corrections/${error.message}`);
  process.exitCode = 1;
}

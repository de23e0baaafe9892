// The built-in lists, from the package's own files.

import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { OfferedList } from '@engine/export/site/content';
import { once } from '@engine/once';
import type { Result } from '@engine/result';
import { BANK_FILES } from '@engine/site';
import {
  type Bank,
  BANKS,
  DEFAULT_BANK,
  linesOf,
  parseBank,
  parseDefinitions,
  parseDetails,
} from '@engine/words/bank';
import { parseSchedule, type Schedule } from '@engine/words/daily';
import type { WordList } from '@engine/words/word';
import type { BankData } from '@server/api/served-list';
import { Failure } from '../terminal/failure';

/** A bank's answers, joined with their definitions and details. */
export function readBuiltInList(packageFolder: string, bank = DEFAULT_BANK): WordList {
  const { id, name, language } = bank;
  const answers = parsed(packageFolder, BANK_FILES.answers(id), (text) =>
    parseBank(text, language),
  );
  const files = new Set(answers.map(({ word }) => BANK_FILES.definitions(id, word)));
  const definitions = parseDefinitions(
    [...files].map((file) => read(packageFolder, file)).join('\n'),
  );
  const details = parseDetails(read(packageFolder, BANK_FILES.details(id)));
  const words = answers.map((answer) => ({
    ...answer,
    ...details.get(answer.word),
    definition: definitions.get(answer.word) ?? null,
  }));
  return { id, name, language, words, isBuiltIn: true };
}

export function offeredBanks(packageFolder: string): OfferedList[] {
  return BANKS.map((bank) => ({
    id: bank.id,
    name: bank.name,
    count: linesOf(read(packageFolder, BANK_FILES.answers(bank.id))).length,
    language: bank.language,
    isBuiltIn: true,
    words: () => readBuiltInList(packageFolder, bank).words,
  }));
}

export function bankData(packageFolder: string): BankData[] {
  const schedule = ({ id }: Bank, game: string): (() => Schedule) =>
    once(() => parsed(packageFolder, BANK_FILES.schedule(id, game), parseSchedule));
  return BANKS.map((bank) => ({
    ...bank,
    guesses: () => read(packageFolder, BANK_FILES.guesses(bank.id)),
    // Only English has a source of sounds.
    rhymes: () =>
      bank === DEFAULT_BANK
        ? linesOf(read(packageFolder, BANK_FILES.rhymes(bank.id))).map((line) => line.split(' '))
        : [],
    schedules: { twogg: schedule(bank, 'twogg'), wordle: schedule(bank, 'wordle') },
  }));
}

function parsed<T>(packageFolder: string, file: string, parse: (text: string) => Result<T>): T {
  const result = parse(read(packageFolder, file));
  if (!result.ok) throw new Failure(`wordlists/${file}: ${result.error}`);
  return result.value;
}

function read(packageFolder: string, file: string): string {
  return readFileSync(path.join(packageFolder, 'wordlists', file), 'utf8');
}

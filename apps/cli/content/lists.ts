import { existsSync } from 'node:fs';
import path from 'node:path';
import type { ReadOptions } from '@engine/lists/reader/options';
import { listed } from '@engine/phrases';
import { BANK_FILES } from '@engine/site';
import {
  type Bank,
  bankIn,
  BANKS,
  DEFAULT_BANK,
  parseBank,
  parseDefinitions,
  parseDetails,
} from '@engine/words/bank';
import { parseSchedule, type Schedule } from '@engine/words/daily';
import type { WordList } from '@engine/words/word';
import type { BankData } from '@server/api/served-list';
import { MEGABYTE } from '@engine/lists/reader/limits';
import type { Context } from '../terminal/context';
import { Failure } from '../terminal/failure';
import { idFrom, refuseClashes } from './ids';
import { readOwnList } from './own-list';
import { labelOf, stemOf } from './source';
import { readTextFile } from './text-file';

const MAX_BANK_BYTES = 20 * MEGABYTE;
const SKIPPED_SHOWN = 5;

/** The given lists, each reported on stderr, and then the built-in ones. */
export async function readLists(
  sources: readonly string[],
  context: Context,
  options: ReadOptions = {},
): Promise<WordList[]> {
  refuseClashes(
    // A given list may take the place of any other bank.
    [{ id: DEFAULT_BANK.id, label: 'the built-in list' }],
    sources.map((source) => ({ id: idOf(source), label: labelOf(source) })),
  );
  const lists: WordList[] = [];
  for (const source of sources) lists.push(await readGivenList(source, context, options));
  return [...lists, ...(await readBanks(context.packageFolder))];
}

/** The list that `--wordlist` names, or else the built-in list in the language. */
export function readChosenList(
  source: string | undefined,
  context: Context,
  options: ReadOptions,
): Promise<WordList> {
  if (source === undefined) return readBuiltInList(context.packageFolder, bankFor(options));
  const bank = bankNamed(source);
  return bank
    ? readBuiltInList(context.packageFolder, bank)
    : readGivenList(source, context, options);
}

/** A file of the same name comes first. */
export function bankNamed(source: string): Bank | undefined {
  return BANKS.find(({ id }) => id === source && !existsSync(source));
}

function bankFor({ language }: ReadOptions): Bank {
  const bank = language ? bankIn(language) : DEFAULT_BANK;
  if (bank) return bank;
  const known = listed(
    BANKS.map((one) => one.language),
    'or',
  );
  throw new Failure(
    `There is no built-in list in “${language}”. Use --language ${known}, or give a --wordlist.`,
  );
}

async function readGivenList(
  source: string,
  context: Context,
  options: ReadOptions,
): Promise<WordList> {
  const { words, language } = await readOwnList(source, context, options, SKIPPED_SHOWN);
  return { id: idOf(source), name: nameOf(source), language, words };
}

export function readBanks(packageFolder: string): Promise<WordList[]> {
  return Promise.all(BANKS.map((bank) => readBuiltInList(packageFolder, bank)));
}

/** A bank's answers, joined with their definitions and details. */
export async function readBuiltInList(
  packageFolder: string,
  bank = DEFAULT_BANK,
): Promise<WordList> {
  const read = (name: string): Promise<string> => readBankFile(packageFolder, name);
  const answers = parseBank(await read(BANK_FILES.answers(bank.id)), bank.language);
  if (!answers.ok)
    throw new Failure(`${bankPath(packageFolder, BANK_FILES.answers(bank.id))}: ${answers.error}`);

  const files = new Set(answers.value.map(({ word }) => BANK_FILES.definitions(bank.id, word)));
  const definitions = parseDefinitions((await Promise.all([...files].map(read))).join('\n'));
  const details = parseDetails(await read(BANK_FILES.details(bank.id)));
  const words = answers.value.map((answer) => ({
    ...answer,
    ...details.get(answer.word),
    definition: definitions.get(answer.word) ?? null,
  }));
  return { id: bank.id, name: bank.name, language: bank.language, words, isBuiltIn: true };
}

/** What the server needs of each bank besides its answers. */
export function readBankData(packageFolder: string): Promise<BankData[]> {
  const read = (name: string): Promise<string> => readBankFile(packageFolder, name);
  const readRhymes = async ({ id }: Bank): Promise<string[][]> =>
    (await read(BANK_FILES.rhymes(id)))
      .trimEnd()
      .split(/\r?\n/)
      .map((line) => line.split(' '));
  return Promise.all(
    BANKS.map(async (bank) => ({
      ...bank,
      guesses: await read(BANK_FILES.guesses(bank.id)),
      // Only English has a source of sounds.
      rhymes: bank === DEFAULT_BANK ? await readRhymes(bank) : [],
      schedules: {
        twogg: await readSchedule(packageFolder, bank, 'twogg'),
        wordle: await readSchedule(packageFolder, bank, 'wordle'),
      },
    })),
  );
}

async function readSchedule(packageFolder: string, bank: Bank, game: string): Promise<Schedule> {
  const name = BANK_FILES.schedule(bank.id, game);
  const schedule = parseSchedule(await readBankFile(packageFolder, name));
  if (!schedule.ok) throw new Failure(`${bankPath(packageFolder, name)}: ${schedule.error}`);
  return schedule.value;
}

function readBankFile(packageFolder: string, name: string): Promise<string> {
  return readTextFile(bankPath(packageFolder, name), MAX_BANK_BYTES);
}

function bankPath(packageFolder: string, name: string): string {
  return path.join(packageFolder, 'wordlists', name);
}

function idOf(source: string): string {
  return idFrom(stemOf(source));
}

/** `year-4_science.csv` gives `Year 4 science`. */
function nameOf(source: string): string {
  const name = stemOf(source)
    .replace(/[\s_-]+/g, ' ')
    .trim();
  return name.replace(/^./u, (first) => first.toUpperCase()) || idOf(source);
}

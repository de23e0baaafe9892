// `npm run openings` writes the Wordle solver's first two moves for a built-in list, as in
// `npm run openings spanish`. Given words after the list, it tries only those as the first move.

import { writeFile } from 'node:fs/promises';
import { groupBy } from '@engine/group';
import { clueFor } from '@engine/guessing/wordle/clue';
import { OPENING_BOOKS } from '@engine/guessing/wordle/opening-book';
import { codeOf, type Entry, Lexicon } from '@engine/guessing/wordle/lexicon';
import { fingerprintOf, type OpeningBook } from '@engine/guessing/wordle/openings';
import { Search } from '@engine/guessing/wordle/search';
import { BANKS, DEFAULT_BANK } from '@engine/words/bank';
import { format, resolveConfig } from 'prettier';
import { readBuiltInList } from '../apps/cli/content/banks';

const BOOK_FILE = 'engine/guessing/wordle/opening-book.ts';
const FIRST_MOVES = 30;
const SECOND_MOVES_TO_COMPARE = 1;
const SECOND_MOVES = 60;

const [id = DEFAULT_BANK.id, ...asked] = process.argv.slice(2);
const bank = BANKS.find((one) => one.id === id);
if (!bank) {
  console.error(`“${id}” is none of ${BANKS.map((one) => one.id).join(', ')}.`);
  process.exit(2);
}
const { language } = bank;
const words = readBuiltInList('.', bank).words.map(({ word }) => word);
const lexicon = new Lexicon(language);
const entries = words.map((word) => lexicon.entryOf(word));

function plan(first: string, width: number): { book: OpeningBook; mean: number } {
  const others = entries.filter(({ word }) => word !== first);
  const groups = groupBy(others, ({ word }) => codeOf(clueFor(word, first, language)));
  const second: Record<number, string> = {};
  let total = words.length;
  for (const [clue, targets] of groups) {
    const choice = new Search(probesFor(targets), targets).best(1, width);
    if (!choice) throw new Error(`There is no move after the clue with code ${clue}.`);
    second[clue] = choice.guess.word;
    total += choice.total;
  }
  const mean = total / words.length;
  console.log(`${first}: ${mean.toFixed(4)} guesses, trying ${width} second moves`);
  return { book: { fingerprint: fingerprintOf(words), first, second }, mean };
}

function probesFor(targets: readonly Entry[]): Entry[] {
  const own = new Set(targets);
  return entries.filter((entry) => !own.has(entry));
}

const stranger = asked.find((word) => !words.includes(word));
if (stranger !== undefined) {
  console.error(`“${stranger}” is not in the list ${id}.`);
  process.exit(2);
}

const firstMoves =
  asked.length > 0 ? asked : new Search([], entries).shortlist(FIRST_MOVES).map(({ word }) => word);
const winner = firstMoves
  .map((first) => plan(first, SECOND_MOVES_TO_COMPARE))
  .reduce((best, next) => (next.mean < best.mean ? next : best));
const books = { ...OPENING_BOOKS, [id]: plan(winner.book.first, SECOND_MOVES).book };
const source = `// Written by \`npm run openings\`.

import type { OpeningBook } from './openings';

export const OPENING_BOOKS: Readonly<Record<string, OpeningBook>> = ${JSON.stringify(books)};`;
const style = await resolveConfig(BOOK_FILE);
await writeFile(BOOK_FILE, await format(source, { ...style, filepath: BOOK_FILE }));

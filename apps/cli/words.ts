import type { ReadOptions } from '@engine/lists/reader/options';
import { writtenOf } from '@engine/words/word';
import type { Command } from 'commander';
import { readBuiltInList } from './content/banks';
import { bankNamed } from './content/lists';
import { addReadOptions } from './content/options';
import { readOwnList } from './content/own-list';
import type { Context } from './terminal/context';

interface WordsOptions extends ReadOptions {
  readonly json?: boolean;
}

export function addWords(program: Command, context: Context): void {
  addReadOptions(program.command('words'), context)
    .description("print a list's playable words, and say how it was read")
    .argument('<file|url>', "a .txt, .csv, .tsv, .md, .xlsx or .json list, or a built-in list's id")
    .option('--json', 'print each word as written, with its length, difficulty and definition')
    .action(async (source: string, options: WordsOptions) => {
      const bank = bankNamed(source);
      const { words } = await (bank
        ? readBuiltInList(context.packageFolder, bank)
        : readOwnList(source, context, options));
      const entries = words.map((entry) => {
        const { word, length, difficulty, definition } = entry;
        return { word, written: writtenOf(entry), length, difficulty, definition };
      });
      context.out.line(
        options.json ? JSON.stringify(entries, null, 2) : words.map(({ word }) => word).join('\n'),
      );
    });
}

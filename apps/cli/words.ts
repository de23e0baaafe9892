import type { Command } from 'commander';
import { readOwnList } from './content/own-list';
import type { Context } from './terminal/context';

export function addWords(program: Command, context: Context): void {
  program
    .command('words')
    .description("print a list's playable words, and say how it was read")
    .argument('<file|url>', 'a .txt, .csv, .tsv, .xlsx or .json list')
    .option('--json', 'print each word with its length, difficulty and definition')
    .action(async (source: string, { json }: { json?: boolean }) => {
      const { words } = await readOwnList(source, context);
      const text = json ? JSON.stringify(words, null, 2) : words.map(({ word }) => word).join('\n');
      context.out.line(text);
    });
}

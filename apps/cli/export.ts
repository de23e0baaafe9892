import path from 'node:path';
import { counted } from '@engine/phrases';
import type { Command } from 'commander';
import { readLists } from './content/lists';
import { adventuresOption, type ContentOptions, wordlistsOption } from './content/options';
import { readStories } from './content/stories';
import type { Context } from './terminal/context';
import { parseApiAddress } from './export/api-address';
import { writeExport } from './export/folder';
import { assembleSite, readBuiltSite } from './export/site-files';
import { EXIT, Failure } from './terminal/failure';

interface ExportOptions extends ContentOptions {
  readonly api?: string;
}

export function addExport(program: Command, context: Context): void {
  program
    .command('export')
    .description('write a static site that is ready to upload')
    .argument('<dir>', 'a new or empty folder, or an earlier export to replace')
    .addOption(wordlistsOption())
    .addOption(adventuresOption())
    .option('--api <url>', 'an API for the built-in list (default: the site asks none)')
    .action((folder: string, options: ExportOptions) => exportSite(folder, options, context));
}

async function exportSite(folder: string, options: ExportOptions, context: Context): Promise<void> {
  const { wordlist = [], adventure = [] } = options;
  if (folder.trim() === '') throw new Failure('Name a folder, such as site.', EXIT.wrongCall);
  const api = options.api === undefined ? null : readApiOption(options.api);
  const built = await readBuiltSite(context.packageFolder);
  const lists = await readLists(wordlist, context);
  const stories = await readStories(adventure, context.packageFolder);
  const given = {
    lists: lists.slice(0, wordlist.length),
    stories: stories.slice(0, adventure.length),
  };

  const files = assembleSite(built, { lists, stories }, given, api);
  await writeExport(folder, files);

  context.out.line(`Wrote ${counted(files.size, 'file')} to ${path.resolve(folder)}`);
  context.out.line('Upload all that it holds to any folder of a web server.');
}

function readApiOption(text: string): string {
  const address = parseApiAddress(text);
  if (address.ok) return address.value;
  throw new Failure(`--api cannot be used. ${address.error}`, EXIT.wrongCall);
}

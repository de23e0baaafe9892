// The library is one set of ES modules for Node, bundlers and browsers: a module for each bank,
// which joins the shared code to that bank's words.

import { copyFile, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { bankModule, LIBRARY_PARTS } from '@engine/queries/list-module';
import { BANK_FILES } from '@engine/site';
import { BANKS, DEFAULT_BANK } from '@engine/words/bank';
import { build } from 'esbuild';
import { bankData, readBuiltInList } from '../../apps/cli/content/banks';
import { packDictionary, packLibraryBank } from '../../apps/library/packing';
import { licencesOf } from './cli';
import { unifyLineEnds } from './line-ends';

const FOLDER = 'dist/library';
const LICENCES = 'parts/licences.txt';
/** Bundlers and minifiers keep a comment that starts so. */
const NOTICE = `/*! Wordhoard. The licences of its code and words are in ${path.basename(LICENCES)}. */\n`;

export async function bundleLibrary(): Promise<void> {
  await rm(FOLDER, { recursive: true, force: true });
  const { metafile } = await build({
    entryPoints: ['apps/library/library.ts'],
    outfile: `${FOLDER}/${LIBRARY_PARTS.code}`,
    bundle: true,
    platform: 'browser',
    target: 'es2022',
    format: 'esm',
    minify: true,
    banner: { js: NOTICE.trim() },
    metafile: true,
    logLevel: 'warning',
  });
  const write = (name: string, text: string): Promise<void> => writeFile(`${FOLDER}/${name}`, text);
  for (const bank of bankData('.')) {
    const list = readBuiltInList('.', bank);
    const packed = JSON.stringify(packLibraryBank(list, bank)).slice(1, -1);
    const dictionary = LIBRARY_PARTS.dictionary(bank.id);
    const loader = `dictionary: () => import('./${path.basename(dictionary)}')`;
    await write(`${bank.id}.js`, bankModule(bank));
    await write(LIBRARY_PARTS.bank(bank.id), `${NOTICE}export default {${packed}, ${loader}};\n`);
    const entries = JSON.stringify(packDictionary(list, bank.dictionary()));
    await write(dictionary, `${NOTICE}export default ${entries};\n`);
  }
  await write(LICENCES, await notices(Object.keys(metafile.inputs)));
  await mkdir(`${FOLDER}/types`);
  await copyFile('apps/library/wordhoard.d.ts', `${FOLDER}/types/wordhoard.d.ts`);
  await unifyLineEnds(FOLDER);
}

async function notices(bundled: readonly string[]): Promise<string> {
  const files = BANKS.map((bank) =>
    bank === DEFAULT_BANK ? 'licences.txt' : BANK_FILES.licences(bank.id),
  );
  const ofWords = await Promise.all(files.map((file) => readFile(`wordlists/${file}`, 'utf8')));
  return [...ofWords, await licencesOf(bundled)].join(`\n${'='.repeat(80)}\n\n`);
}

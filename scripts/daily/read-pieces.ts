import { readFileSync } from 'node:fs';
import path from 'node:path';
import { type Pieces, settingFile } from '@engine/adventure/daily/pieces';
import { readYaml } from '@engine/adventure/story-file/read-yaml';
import { schemaFaults } from '@engine/adventure/story-file/schema-faults';
import type { Fault, PathFault } from '@engine/adventure/story-file/faults';
import { once } from '@engine/once';
import { DEFAULT_BANK } from '@engine/words/bank';
import type { Word } from '@engine/words/word';
import { bankData, readBuiltInList, readDictionary } from '../../apps/cli/content/banks';
import { pieceFaults } from './piece-faults';
import { riddlesIn, shareOf } from './riddles';

/** Reads a setting's file and adds its riddles. A file with faults throws them all. */
export function piecesReader(root: string): (setting: string) => Pieces {
  const riddles = once(() =>
    riddlesIn(wordsWithOneSpelling(root), bankData(root)[0]?.rhymes?.() ?? []),
  );
  return (setting) => {
    const file = path.join(root, 'adventures', 'daily', `${setting}.yaml`);
    const refusal = (faults: readonly Fault[]): Error =>
      new Error(faults.map(({ line, message }) => `${file}:${line}: ${message}`).join('\n'));
    const text = readFileSync(file, 'utf8');
    const source = readYaml(text);
    if (!source.ok) throw refusal(source.error);
    const { data, lineOf, warnings } = source.value;
    const placed = (faults: readonly PathFault[]): Fault[] =>
      faults.map(({ path: place, message }) => ({ line: lineOf(place), message }));
    const parsed = settingFile.safeParse(data, { reportInput: true });
    if (!parsed.success) throw refusal(placed(schemaFaults(parsed.error.issues)));
    const faults = [...warnings, ...placed(pieceFaults(parsed.data))];
    if (faults.length > 0) throw refusal(faults);
    return { ...parsed.data, riddles: shareOf(riddles(), setting, text) };
  };
}

/** A lock that wants `license` would refuse `licence`. */
function wordsWithOneSpelling(root: string): Word[] {
  const respelled = new Set(
    [...readDictionary(root, DEFAULT_BANK).values()].flatMap((entry) =>
      'form' in entry && entry.form.endsWith('spelling') ? entry.base : [],
    ),
  );
  return readBuiltInList(root).words.filter(({ word }) => !respelled.has(word));
}

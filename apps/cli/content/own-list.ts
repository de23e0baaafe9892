import { counted } from '@engine/phrases';
import { MAX_LIST_BYTES } from '@engine/lists/reader/limits';
import type { ReadOptions } from '@engine/lists/reader/options';
import type { ParsedList } from '@engine/lists/reader/parsed-list';
import { causeText, faultText, noteText } from '@engine/lists/reader/wording';
import type { Context } from '../terminal/context';
import { Failure } from '../terminal/failure';
import { labelOf, readSource } from './source';

/** Reads a user's list, and says on stderr how, with at most `maxSkipped` skipped entries. */
export async function readOwnList(
  source: string,
  context: Context,
  options: ReadOptions,
  maxSkipped = Infinity,
): Promise<ParsedList> {
  const bytes = await readSource(source, MAX_LIST_BYTES);
  // Loaded on demand, so that a game on the built-in list doesn't wait for these libraries.
  const { readListFile } = await import('@engine/lists/reader/read-list-file');
  const list = await readListFile(
    bytes,
    async (workbook, sheet) =>
      (await import('read-excel-file/universal')).readSheet(workbook, sheet),
    options,
  );
  if (!list.ok) throw new Failure(`Cannot use ${labelOf(source)}. ${faultText(list.error)}`);
  context.notes.line(report(labelOf(source), list.value, maxSkipped));
  return list.value;
}

function report(label: string, { words, notes, skipped }: ParsedList, maxSkipped: number): string {
  const defined = words.filter(({ definition }) => definition !== null).length;
  const definitions = defined > 0 ? ` and ${counted(defined, 'definition')}` : '';
  const more = skipped.length - maxSkipped;
  return [
    `Read ${counted(words.length, 'word')}${definitions} from ${label}.`,
    ...notes.map(noteText),
    ...skipped
      .slice(0, maxSkipped)
      .map(({ line, text, cause }) => `Skipped line ${line}, “${text}”: ${causeText(cause)}.`),
    ...(more > 0
      ? [`Skipped ${more.toLocaleString('en')} more, which “wordhoard words” lists.`]
      : []),
  ].join('\n  ');
}
